#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "draw/scene.h"

namespace cgt::svg {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

constexpr double a_pixel = 1;

/// The edges that rise from each foot, left to right: "BR RG". Every foot must be on one unbroken ground.
void check_stalks(const std::string& game, std::string_view expected) {
  const Scene scene(game);
  std::vector<std::pair<Mark, char>> edges;
  for (const auto& [ink, letter] : {std::pair{Ink::left, 'B'}, {Ink::right, 'R'}, {Ink::either, 'G'}}) {
    for (const Mark& edge : scene.all("path", ink)) edges.emplace_back(edge, letter);
  }
  const auto order = [](const auto& edge) {
    return std::pair(std::round(edge.first.points[0].x), -edge.first.points[0].y);
  };
  std::sort(edges.begin(), edges.end(), [&](const auto& a, const auto& b) { return order(a) < order(b); });
  const Mark ground = scene.all("path", Ink::muted).at(0);
  std::string stalks;
  Point top{-1, -1};
  for (const auto& [edge, letter] : edges) {
    if (const Point foot = edge.points[0]; length(foot - top) > a_pixel) {
      EXPECT_NEAR(foot.y, ground.points[0].y, a_pixel) << game;
      EXPECT_TRUE(ground.points[0].x < foot.x && foot.x < ground.points[1].x) << game;
      stalks += stalks.empty() ? "" : " ";
    }
    stalks += letter;
    top = edge.points[1];
  }
  EXPECT_EQ(stalks, expected) << game;
}

TEST(Hackenbush, StalksRiseInTheirColours) { check_stalks("hackenbush(\"BRRG\")", "BRRG"); }

TEST(Hackenbush, SummandsStandOnOneGround) {
  check_stalks("hackenbush(\"B\") + hackenbush(\"RBBBR\")", "B RBBBR");
  check_stalks("2 * hackenbush(\"BR\") + hackenbush(\"G\") + 1", "BR BR G");
}

/// The rows of a board, with x for Left's stones and o for Right's.
void check_stones(const std::string& game, const std::vector<std::string>& expected) {
  const Scene scene(game);
  const std::vector<Point> corners = scene.all("rect", Ink::shade).at(0).points;
  const double cell = (corners[1].y - corners[0].y) / static_cast<double>(expected.size());
  const auto cells = [&](double distance) { return static_cast<std::size_t>(distance / cell); };
  std::vector<std::string> rows(expected.size(), std::string(cells(corners[1].x - corners[0].x + a_pixel), '.'));
  for (const Ink ink : {Ink::left, Ink::right}) {
    for (const Mark& stone : scene.all("circle", ink)) {
      const Point place = stone.points[0] - corners[0];
      rows.at(cells(place.y)).at(cells(place.x)) = ink == Ink::left ? 'x' : 'o';
    }
  }
  EXPECT_EQ(rows, expected) << game;
}

TEST(Boards, StonesAreInTheirCells) {
  check_stones(R"(clobber(["xo.", ".ox"]))", {"xo.", ".ox"});
  check_stones("domineering(2, 3)", {"...", "..."});
}

TEST(Boards, ACakeIsRuledInThePlayersColours) {
  const Scene scene("cutcake(2, 4)");
  EXPECT_EQ(scene.all("path", Ink::left).size(), 3U);
  EXPECT_EQ(scene.all("path", Ink::right).size(), 1U);
  EXPECT_THAT(scene.texts(), ElementsAre("4", "2", "Cutcake"));
}

TEST(Boards, AHeapHasItsCounters) {
  const Scene scene("nim(3, 5)");
  const std::vector<Mark> counters = scene.all("rect", Ink::either);
  for (const int size : {3, 5}) {
    const double x = scene.place_of(std::to_string(size)).x;
    const auto is_above = [&](const Mark& counter) { return counter.points[0].x < x && x < counter.points[1].x; };
    EXPECT_EQ(std::count_if(counters.begin(), counters.end(), is_above), size);
  }
}

TEST(Boards, ASumHasItsSignsAndSaysWhatIsLeftOut) {
  EXPECT_THAT(Scene("domineering(2, 2) - domineering(2, 3) + 1/2").texts(), IsSupersetOf({"−", "+", "1/2"}));
  EXPECT_THAT(Scene("domineering(1, 100)").texts(), Contains("Domineering (in part)"));
}

TEST(NumberLine, TheValueLiesInProportionBetweenTheOptions) {
  const Scene scene("{1/4 | 1}");
  const double left = scene.all("path", Ink::left).at(0).points[0].x;
  const double right = scene.all("path", Ink::right).at(0).points[0].x;
  EXPECT_NEAR(scene.place_of("1/2").x, left + (right - left) / 3, a_pixel);
  EXPECT_LT(scene.place_of("1/4").x, left);
  EXPECT_GT(scene.place_of("1").x, right);
  EXPECT_THAT(Scene("3").texts(), Contains("Right has no move"));
}

TEST(Thermograph, TheWallsRiseFromTheStopsAndMeetAtTheMean) {
  const Scene scene("{{6 | 4} | -1}", {Picture::thermograph});
  EXPECT_THAT(scene.texts(), IsSupersetOf({"mean 2", "temperature 3"}));
  const std::vector<Point> left = scene.all("path", Ink::left).at(0).points;
  const std::vector<Point> right = scene.all("path", Ink::right).at(0).points;
  const Point mast = left.back();
  const auto height = [&](Point point) { return 3 * (left[0].y - point.y) / (left[0].y - mast.y); };
  EXPECT_NEAR(left[0].x, scene.place_of("4").x, a_pixel);
  EXPECT_NEAR(right[0].x, scene.place_of("-1").x, a_pixel);
  EXPECT_NEAR(mast.x, left[0].x + (right[0].x - left[0].x) * 2 / 5, a_pixel);
  EXPECT_LT(length(mast - right.back()), a_pixel);
  // Left's wall is upright until her option, of temperature 1, has cooled.
  ASSERT_EQ(left.size(), 3U);
  EXPECT_NEAR(left[1].x, left[0].x, a_pixel);
  EXPECT_NEAR(height(left[1]), 1, 0.02);
}

TEST(Pictures, EverythingIsOnTheCardAndAHoverIsSmall) {
  for (const char* game : {"snort(path(4))", "domineering(30, 50)", "{10^30 | -1/2^40}", "nim(10^20, 2)", "^7*3"}) {
    const Scene scene(game, {Picture::automatic, Style::unicode, true});
    EXPECT_TRUE(scene.shown.x <= 461 && scene.shown.y <= 191) << game;
    for (const Mark& mark : scene.marks) {
      for (const Point point : mark.points)
        EXPECT_TRUE(0 < point.x && point.x < scene.size.x && 0 < point.y && point.y < scene.size.y) << game;
    }
  }
}

TEST(Pictures, AGameWithNoPositionIsRefusedOne) { EXPECT_THROW(Scene("^", {Picture::position}), DomainError); }

TEST(Pictures, AUsersTextStaysText) {
  const std::string text = "</text><a href=\"x\">&amp;";
  EXPECT_THAT(Scene::read(label(text).document(false, {500, 500})).texts(), ElementsAre(text));
}

}  // namespace
}  // namespace cgt::svg
