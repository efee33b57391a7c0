#pragma once

// Nim values without the mex of every follower, after Lemoine and Viennot: an impartial part is worth *n just when the
// second player wins it beside a heap of n, and one winning move is enough to show that it is not.

#include <cstdint>

#include "rules/solver/rules.h"

namespace cgt::rules {

/// Each takes a part that `split` gave, of an impartial ruleset.
bool has_nim_value(Calculator& calc, const Rules& rules, State part, std::uint32_t heap);
Game nim_value(Calculator& calc, const Rules& rules, State part, std::size_t weight);

}  // namespace cgt::rules
