#pragma once

// The value of a large part from a few of its options. Those make a guess at it, and by the Gift Horse Principle any
// other option changes nothing unless it is at least as good as the guess for its player. A search shows that far
// sooner than the option's own value can be found.

#include "rules/solver/rules.h"

namespace cgt::rules {

/// The solver is quicker for a part of at most this weight.
inline constexpr std::size_t most_weight_unguessed = 14;

/// Of a part that `split` gave.
Game value_by_gift_horses(Calculator& calc, const Rules& rules, State part);

}  // namespace cgt::rules
