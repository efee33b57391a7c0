#pragma once

// Temperature theory. Every function answers for the canonical form.

#include <vector>

#include "game/values.h"

namespace cgt {

/// One side of a thermograph: a value for each temperature from -1 up, straight between corners.
struct Wall {
  struct Corner {
    Rational temperature;
    Rational value;
    bool operator==(const Corner&) const = default;
  };

  /// By rising temperature, the first at -1. Above the last the wall is vertical.
  std::vector<Corner> corners;

  Rational at(const Rational& temperature) const;
};

/// For t >= 0 the walls are the stops of the game cooled by t. Both end at the foot of the mast: (temperature, mean).
struct Thermograph {
  Wall left;
  Wall right;
  Rational temperature;
  Rational mean;
};

Thermograph thermograph(Calculator& calc, Game g);
Rational mean(Calculator& calc, Game g);
/// -1 for an integer, and -1/2^k for an odd multiple of 1/2^k.
Rational temperature(Calculator& calc, Game g);

/// Throws DomainError unless `t` is a dyadic above -1.
Game cool(Calculator& calc, Game g, const Rational& t);
/// The game cooled by its temperature; a number is itself.
Game freeze(Calculator& calc, Game g);
/// A number is itself; any other game is {heat(G^L) + t | heat(G^R) - t}.
Game heat(Calculator& calc, Game g, Game t);
/// An integer n becomes n·s; any other game is {overheat(G^L) + t | overheat(G^R) - t}.
Game overheat(Calculator& calc, Game g, Game s, Game t);

/// The reduced canonical form: the simplest game that differs from `g` by an infinitesimal.
Game reduced(Calculator& calc, Game g);

/// The maximal ones among G^L - G, or G - G^R, in `listing_order`.
std::vector<Game> incentives(Calculator& calc, Game g, Player player);
/// The maximal ones among both players' incentives.
std::vector<Game> incentives(Calculator& calc, Game g);

}  // namespace cgt
