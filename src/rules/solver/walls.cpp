#include "rules/solver/walls.h"

#include <cmath>

#include "game/caches.h"
#include "game/cooled_stops.h"

namespace cgt::rules {
namespace {

struct WallsEntry {
  std::uint64_t game = ~std::uint64_t{0};
  Walls walls;
  std::uint64_t hash() const { return cache_hash(game); }
};

struct RecentWalls : LossyCache<WallsEntry> {
  RecentWalls() : LossyCache(std::size_t{1} << 14) {}
};

constexpr int grain_bits = 6;
static_assert(Guarantee::grain * (1 << grain_bits) == 1);

/// The greatest multiple of the grain that is at most `x`, or that is below it.
float rounded_down(const Rational& x, bool strictly) {
  constexpr int most_grains = 1 << 14;
  const Rational scaled = x * Rational(1 << grain_bits);
  const Integer grains = scaled.floor() - (strictly && scaled.is_integer() ? 1 : 0);
  if (grains < -most_grains) return Guarantee::nothing;
  return static_cast<float>(std::min<Integer>(grains, most_grains).small()) * Guarantee::grain;
}

Walls measure_walls(Calculator& calc, Game g) {
  Walls walls;
  const Rational left = left_stop(calc, g);
  const Rational right = right_stop(calc, g);
  if (left == right) {
    walls = {Guarantee::of_number(rounded_down(right, false)), Guarantee::of_number(rounded_down(-left, false))};
  }
  for (std::size_t i = 1; left != right && i < Guarantee::temperatures.size(); ++i) {
    const Rational t = Rational::dyadic(std::lround(Guarantee::temperatures[i] / Guarantee::grain), grain_bits);
    walls.left.stops[i] = rounded_down(cooled_right_stop(calc, g, t), false);
    walls.right.stops[i] = rounded_down(-cooled_left_stop(calc, g, t), false);
  }
  walls.left.stops[0] = rounded_down(right, !leq(calc, make_number(calc, right), g));
  walls.right.stops[0] = rounded_down(-left, !leq(calc, g, make_number(calc, left)));
  return walls;
}

}  // namespace

Walls walls_of(Calculator& calc, Game g) {
  auto& recent = calc.slot<RecentWalls>();
  if (const WallsEntry& old = recent.at(cache_hash(g.bits())); old.game == g.bits()) return old.walls;
  const WallsEntry entry{g.bits(), measure_walls(calc, g)};
  recent.put(entry, recent.clock(), calc.budget());
  return entry.walls;
}

}  // namespace cgt::rules
