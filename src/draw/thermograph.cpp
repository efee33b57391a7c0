// As in Winning Ways: temperature runs up, and values grow to the left, so that Left's wall is on the left.

#include <algorithm>
#include <cmath>

#include "draw/pictures.h"
#include "game/temperature.h"

namespace cgt::svg {
namespace {

constexpr double plot_width = 250;
constexpr double plot_height = 125;
constexpr double inset = 22;

/// The labels along one axis. Each is left out if it would run into an earlier one.
class Labels {
 public:
  bool claim(double middle, double size) {
    const auto overlaps = [&](Point taken) { return std::abs(taken.x - middle) < (taken.y + size) / 2 + 3; };
    if (std::any_of(taken_.begin(), taken_.end(), overlaps)) return false;
    taken_.push_back({middle, size});
    return true;
  }

 private:
  std::vector<Point> taken_;
};

struct Plot {
  Rational floor;
  Rational ceiling;
  Rational greatest;
  Rational least;

  double x(const Rational& value) const {
    return greatest == least ? plot_width / 2 : inset + (plot_width - 2 * inset) * proportion(value, greatest, least);
  }
  double y(const Rational& temperature) const { return -plot_height * proportion(temperature, floor, ceiling); }

  std::vector<Point> points(const Wall& wall) const {
    std::vector<Point> result{{x(wall.at(floor)), 0}};
    for (const Wall::Corner& corner : wall.corners) {
      if (corner.temperature > floor) result.push_back({x(corner.value), y(corner.temperature)});
    }
    return result;
  }
};

void draw_scales(Figure& figure, const Thermograph& graph, const Plot& plot, Style style) {
  const Lettering small{Ink::muted, Anchor::middle, 11};
  Labels across;
  Labels up;
  const auto mark_value = [&](const Rational& value, Ink ink) {
    const std::string text = short_number_text(value, 14, style).text;
    const double x = plot.x(value);
    if (!across.claim(x, small.width(text))) return;
    figure.line({x, 0}, {x, 4}, {Ink::muted});
    figure.text({x, 14}, text, {ink, Anchor::middle, small.size});
  };
  const auto mark_temperature = [&](const Rational& temperature, Ink ink) {
    const double y = plot.y(temperature);
    if (temperature < plot.floor || !up.claim(y, small.size - 2)) return;
    figure.line({-4, y}, {0, y}, {Ink::muted});
    figure.text({-7, y}, short_number_text(temperature, 14, style).text, {ink, Anchor::end, small.size});
  };

  if (plot.greatest != plot.least) {
    mark_value(plot.greatest, Ink::left);
    mark_value(plot.least, Ink::right);
  }
  mark_value(graph.mean, Ink::text);
  mark_temperature(graph.temperature, Ink::text);
  mark_temperature(0, Ink::muted);
  mark_temperature(plot.floor, Ink::muted);
  for (const Wall* wall : {&graph.left, &graph.right}) {
    for (const Wall::Corner& corner : wall->corners) {
      if (corner.temperature <= plot.floor) continue;
      mark_temperature(corner.temperature, Ink::muted);
      mark_value(corner.value, Ink::muted);
    }
  }
  figure.lines({{0, -plot_height}, {0, 0}, {plot_width, 0}}, {Ink::muted, 1.2});
  figure.text({0, -plot_height - 10}, "t", small);
  figure.text({plot_width / 2, 29}, "← value", small);
}

}  // namespace

Figure thermograph_figure(Calculator& calc, Game game, Style style) {
  const Thermograph graph = thermograph(calc, game);
  // Only a game that is not hot has anything to show below 0.
  const bool hot = graph.temperature.sign() > 0;
  const Rational floor = hot ? 0 : -1;
  const Plot plot{floor, hot ? graph.temperature * Rational(3, 2) : Rational(3, 4), graph.left.at(floor),
                  graph.right.at(floor)};
  const std::vector<Point> left = plot.points(graph.left);
  const std::vector<Point> right = plot.points(graph.right);
  const Point foot{plot.x(graph.mean), plot.y(graph.temperature)};
  const Point top{foot.x, -plot_height};

  Figure figure;
  std::vector<Point> inside = left;
  inside.insert(inside.end(), right.rbegin(), right.rend());
  figure.polygon(inside, Ink::shade);
  if (!hot) figure.line({0, plot.y(0)}, {plot_width, plot.y(0)}, {Ink::faint});
  figure.lines({{0, foot.y}, foot, {foot.x, 0}}, {Ink::muted, 1, true});
  draw_scales(figure, graph, plot, style);
  figure.lines(left, {Ink::left, 2.5});
  figure.lines(right, {Ink::right, 2.5});
  figure.line(foot, top, {Ink::text, 2.5});
  figure.polygon({top - Point{0, 4}, top + Point{4, 5}, top + Point{-4, 5}}, Ink::text);
  figure.circle(foot, 3.2, Ink::text);

  const Lettering beside{Ink::text, Anchor::start, 12};
  figure.text({foot.x + 10, top.y + 4}, "mean " + short_number_text(graph.mean, 20, style).text, beside);
  figure.text({foot.x + 10, foot.y - 10}, "temperature " + short_number_text(graph.temperature, 20, style).text,
              beside);
  return figure;
}

}  // namespace cgt::svg
