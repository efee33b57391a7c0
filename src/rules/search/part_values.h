#pragma once

// The value of a large part from questions of who wins, which need far fewer of its followers than the solver does.

#include "rules/solver/rules.h"

namespace cgt::rules {

/// Of a part that `split` gave. It falls back on the solver where no method below applies.
Game value_by_search(Calculator& calc, const Rules& rules, State part, std::size_t weight);

/// The sum of the same over the parts of a position.
Game value_by_search(Calculator& calc, const Rules& rules, State state);

}  // namespace cgt::rules
