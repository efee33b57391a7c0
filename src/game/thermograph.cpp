#include <algorithm>

#include "game/cooled_stops.h"
#include "game/recursion.h"
#include "game/store.h"
#include "game/temperature.h"

namespace cgt {
namespace {

using Corner = Wall::Corner;

/// Adds a corner above the others, and drops the one below it if that lies on the way.
void extend(Wall& wall, Corner next) {
  auto& corners = wall.corners;
  if (!corners.empty() && corners.back().temperature == next.temperature) return;
  if (corners.size() >= 2) {
    // Every slope is -1, 0 or 1.
    const Corner& last = corners.back();
    if ((corners[corners.size() - 2].value <=> last.value) == (last.value <=> next.value)) corners.pop_back();
  }
  corners.push_back(std::move(next));
}

std::vector<Rational> corner_temperatures(const Wall& a, const Wall& b) {
  std::vector<Rational> temperatures;
  temperatures.reserve(a.corners.size() + b.corners.size());
  for (const Wall* wall : {&a, &b}) {
    for (const Corner& corner : wall->corners) temperatures.push_back(corner.temperature);
  }
  std::sort(temperatures.begin(), temperatures.end());
  temperatures.erase(std::unique(temperatures.begin(), temperatures.end()), temperatures.end());
  return temperatures;
}

/// Where a gap that runs straight from `below` at `from` to `above` at `to` is 0. Its slope is 1 or 2 in size.
Rational closing_point(const Rational& from, const Rational& below, const Rational& to, const Rational& above) {
  return from + (abs(below - above) == to - from ? abs(below) : abs(below) * Rational::dyadic(1, 1));
}

/// At each temperature, the one of two walls that is better for the player.
Wall envelope(const Wall& a, const Wall& b, Player player) {
  Wall best;
  Rational last_gap;
  Rational last_temperature;
  for (const Rational& t : corner_temperatures(a, b)) {
    const Rational of_a = a.at(t);
    const Rational of_b = b.at(t);
    const Rational gap = of_a - of_b;
    if (gap.sign() * last_gap.sign() < 0) {
      const Rational crossing = closing_point(last_temperature, last_gap, t, gap);
      extend(best, {crossing, a.at(crossing)});
    }
    extend(best, {t, (gap.sign() > 0) == (player == Player::left) ? of_a : of_b});
    last_gap = gap;
    last_temperature = t;
  }
  return best;
}

/// The thermograph whose scaffolds are `left - t` and `right + t`.
Thermograph from_scaffolds(const Wall& left, const Wall& right) {
  Thermograph graph;
  const auto gap_at = [&](const Rational& t) { return left.at(t) - right.at(t) - t - t; };
  const auto add_corners = [&](const Rational& t) {
    extend(graph.left, {t, left.at(t) - t});
    extend(graph.right, {t, right.at(t) + t});
    graph.temperature = t;
  };
  Rational gap;
  for (const Rational& t : corner_temperatures(left, right)) {
    const Rational next_gap = gap_at(t);
    add_corners(next_gap.sign() < 0 ? closing_point(graph.temperature, gap, t, next_gap) : t);
    gap = next_gap;
    if (gap.sign() <= 0) break;
  }
  if (gap.sign() > 0) add_corners(graph.temperature + gap * Rational::dyadic(1, 1));
  graph.mean = graph.left.corners.back().value;
  return graph;
}

Thermograph mast(const Rational& foot, const Rational& mean) {
  const Wall wall{{{foot, mean}}};
  return {wall, wall, foot, mean};
}

/// `wall_of(option, player)` is the wall of an option in which that player moves first.
template <typename WallOf>
Thermograph from_options(Calculator& calc, Game g, const WallOf& wall_of) {
  constexpr std::size_t long_wall = 100;
  Wall best[2];
  for (const Player player : both_players) {
    Wall& wall = best[static_cast<int>(player)];
    for (const Game option : unsorted_options(calc, g, player)) {
      Wall next = wall_of(option, opponent(player));
      if (next.corners.size() > long_wall) calc.budget().check();
      wall = wall.corners.empty() ? std::move(next) : envelope(wall, next, player);
    }
  }
  return from_scaffolds(best[0], best[1]);
}

const Wall& side_of(const Thermograph& graph, Player player) {
  return player == Player::left ? graph.left : graph.right;
}

struct WarmGraphs : Memo<Thermograph> {};

/// The thermograph of a shape from temperature 0 up, where it moves with the offset and ignores infinitesimals.
const Thermograph& warm_graph(Calculator& calc, Shape shape) {
  const Game g{0, calc.store().is_hot(shape) ? shape : 0};
  return calc.slot<WarmGraphs>().get(calc, g, [&] {
    if (g.is_zero()) return mast(0, 0);
    return from_options(calc, g, [&](Game option, Player player) {
      Wall wall = side_of(warm_graph(calc, option.shape), player);
      const Rational offset = left_stop(calc, option);
      for (Corner& corner : wall.corners) corner.value += offset;
      return wall;
    });
  });
}

/// Thermographs from temperature -1 up.
class FullGraphs {
 public:
  explicit FullGraphs(Calculator& calc) : calc_(calc) {}

  const Thermograph& of(Game g) {
    // Past the second, no further up or star moves a wall.
    if (auto parts = as_number_up_star(calc_, g)) {
      g = make_number_up_star(
          calc_, {parts->number, std::clamp<Integer>(parts->ups, -2, 2), std::min<Integer>(parts->nimber, 2)});
    }
    return known_.get(calc_, g, [&] {
      if (is_integer(calc_, g)) return mast(-1, left_stop(calc_, g));
      return from_options(calc_, g, [&](Game option, Player player) { return side_of(of(option), player); });
    });
  }

 private:
  Calculator& calc_;
  Memo<Thermograph> known_;
};

}  // namespace

Rational Wall::at(const Rational& temperature) const {
  const auto above = std::ranges::lower_bound(corners, temperature, {}, &Corner::temperature);
  if (above == corners.end()) return corners.back().value;
  if (above == corners.begin() || above[-1].value == above->value) return above->value;
  const Rational drop = above->temperature - temperature;
  return above[-1].value < above->value ? above->value - drop : above->value + drop;
}

Thermograph thermograph(Calculator& calc, Game g) { return FullGraphs(calc).of(g); }

Rational cooled_right_stop(Calculator& calc, Game g, const Rational& t) {
  return left_stop(calc, g) + warm_graph(calc, g.shape).right.at(t);
}

Rational cooled_left_stop(Calculator& calc, Game g, const Rational& t) {
  return left_stop(calc, g) + warm_graph(calc, g.shape).left.at(t);
}

Rational mean(Calculator& calc, Game g) { return left_stop(calc, g) + warm_graph(calc, g.shape).mean; }

Rational temperature(Calculator& calc, Game g) {
  if (g.is_number()) return Rational::dyadic(-1, left_stop(calc, g).exponent());
  return warm_graph(calc, g.shape).temperature;
}

}  // namespace cgt
