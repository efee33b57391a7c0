#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "draw/scene.h"

namespace cgt::svg {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view legend = "dashes lead to moves that are not shown";

/// The tree below a label, as a reader follows its lines: a leaf is its label, and a line to nothing is "…".
std::string traced(const Scene& scene, const Mark& node) {
  const auto is_near = [](Point a, Point b) { return std::abs(a.x - b.x) < 1 && std::abs(a.y - b.y) < 16; };
  std::string sides[2];
  for (const Ink ink : {Ink::left, Ink::right}) {
    std::string& side = sides[ink == Ink::left ? 0 : 1];
    for (const Mark& line : scene.all("path", ink)) {
      if (!is_near(line.points[0], node.points[0])) continue;
      EXPECT_EQ(line.points[1].x < line.points[0].x, ink == Ink::left) << "the slant of a move from " << node.text;
      const auto option = std::find_if(scene.marks.begin(), scene.marks.end(), [&](const Mark& mark) {
        return mark.element == "text" && mark.text != legend && is_near(mark.points[0], line.points[1]);
      });
      side += side.empty() ? "" : ",";
      side += option == scene.marks.end() ? "…" : traced(scene, *option);
    }
  }
  return sides[0].empty() && sides[1].empty() ? node.text : "{" + sides[0] + "|" + sides[1] + "}";
}

void check(const std::string& game, const testing::Matcher<std::string>& expected) {
  const Scene scene(game, {Picture::tree});
  const std::string tree = traced(scene, scene.marks[0]);
  EXPECT_THAT(tree, expected) << game;
  const std::vector<std::string> texts = scene.texts();
  EXPECT_EQ(std::count(texts.begin(), texts.end(), legend) == 1, tree.find("…") != std::string::npos) << game;
}

TEST(GameTree, ShowsTheMovesOfTheForm) {
  check("^", "{0|{0|0}}");
  check("{0, * | 0}", "{0,{0|0}|0}");
  check("* + *", "{{0|0}|{0|0}}");
  check("0", "0");
}

TEST(GameTree, EndsAtNumbers) {
  check("{2, {20|-10} | 1}", "{2,{20|-10}|1}");
  check("3/8", "{1/4|1/2}");
  check("{{0 | 1} | -1}", "{{0|1}|-1}");
}

TEST(GameTree, MarksWhoseMovesAreCut) {
  check("{{{{{{{{{{0|}|}|}|}|}|}|}|}|}|}", "{{{{{{{{{…|}|}|}|}|}|}|}|}|}");
  check("^20", HasSubstr("{…|…}"));
  check("*20", AllOf(HasSubstr("16 more"), HasSubstr("{…|…}")));
}

TEST(GameTree, ABoardWithNoMoveIsNotCut) {
  EXPECT_THAT(Scene("domineering(2, 2)", {Picture::tree}).texts(), Not(Contains(legend)));
  EXPECT_THAT(Scene("domineering(4, 4)", {Picture::tree}).texts(), Contains(legend));
}

}  // namespace
}  // namespace cgt::svg
