#pragma once

#include <optional>

#include "rules/solver/rules.h"

namespace cgt::rules {

/// The value of a position: the sum of its parts, each solved once in the life of the Engine. A hard position borrows
/// idle cores. Rules may call it from `by_theorem`.
Game solve(Calculator& calc, const Rules& rules, State state);

/// The same for a part that `split` gave.
Game solve_part(Calculator& calc, const Rules& rules, State part);

/// The same, if it takes at most so many new parts. Those that it finishes stay solved.
std::optional<Game> solve_part_within(Calculator& calc, const Rules& rules, State part, std::uint64_t allowance);

/// The value of a part, if it has been solved or a theorem gives it.
std::optional<Game> solved_part(Calculator& calc, const Rules& rules, State part);

}  // namespace cgt::rules
