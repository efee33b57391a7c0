#pragma once

// The Simplicity Rule, for options that are numbers or endless lists of them.

#include "surreal/number.h"

namespace cgt::surreal {

/// A number, or the place towards which an endless list of numbers runs. That is just above or just below all the
/// numbers that differ from its base by infinitely less than ω^order.
struct Cut {
  Cut(Number x, int side = 0, Polynomial order = {}) : base(std::move(x)), side(side), order(std::move(order)) {}

  /// Of first, first + step, first + 2·step, and so on.
  static Cut beyond(Calculator& calc, const Number& first, const Number& step);
  /// Of limit - step, limit - step/2, limit - step/4, and so on.
  static Cut short_of(Calculator& calc, const Number& limit, const Number& step);

  Cut operator-() const { return {-base, -side, order}; }

  Number base;  ///< It has no term below ω^order.
  int side;     ///< 0 for a number.
  Polynomial order;
};

std::strong_ordering compare(Calculator& calc, const Cut& a, const Cut& b);

Polynomial least_ordinal_above(Calculator& calc, const Number& x);

/// The number born first strictly between the two, which must be in order; a missing end is infinite. Throws
/// Unsupported if it depends on an exponent that is neither an ordinal nor the negative of one.
Number simplest_between(Calculator& calc, const std::optional<Cut>& low, const std::optional<Cut>& high);

}  // namespace cgt::surreal
