#pragma once

// Bounds on a thermograph, at a few fixed temperatures. Cooling respects sums and order, and the right stop of a sum is
// at least the sum of the right stops, so such bounds add up. No sum of values has to be found.

#include <algorithm>
#include <array>
#include <limits>

#include "game/engine.h"
#include "game/game.h"

namespace cgt::rules {

/// What Left is sure of in a game: at each temperature, a number that is at most the right stop of the cooled game. The
/// first is also at most the game itself. Each is a multiple of `grain`, and small enough for sums to be exact.
struct Guarantee {
  static constexpr std::array<float, 8> temperatures = {0, 0.5, 0.75, 1, 1.25, 1.5, 2, 3};
  static constexpr float grain = 1.0F / 64;
  static constexpr float nothing = -std::numeric_limits<float>::infinity();

  std::array<float, temperatures.size()> stops{};

  static Guarantee of_number(float x) {
    Guarantee guarantee;
    guarantee.stops.fill(x);
    return guarantee;
  }

  Guarantee operator+(const Guarantee& other) const {
    Guarantee sum;
    for (std::size_t i = 0; i < stops.size(); ++i) sum.stops[i] = stops[i] + other.stops[i];
    return sum;
  }

  /// Takes in another guarantee for the same game.
  void improve(const Guarantee& other) {
    for (std::size_t i = 0; i < stops.size(); ++i) stops[i] = stops[i] > other.stops[i] ? stops[i] : other.stops[i];
  }

  /// At most the mean, which Left gets by moving first.
  float mean() const { return stops.back(); }

  /// A number that is at most the game. Cooling by t raises the right stop by at most t.
  float floor() const {
    float best = stops[0];
    for (std::size_t i = 1; i < stops.size(); ++i) best = std::max(best, stops[i] - (temperatures[i] + grain));
    return best;
  }
};

/// Left's guarantee in a game, and her guarantee in its negative, which is Right's in the game.
struct Walls {
  Guarantee left;
  Guarantee right;

  Walls operator-() const { return {right, left}; }
  Walls operator+(const Walls& other) const { return {left + other.left, right + other.right}; }
};

Walls walls_of(Calculator& calc, Game g);

}  // namespace cgt::rules
