#pragma once

// Bounds from cutting a board into strips. If each of Right's moves lies in one row, then cuts between rows take away
// only Left's moves, so the board is worth at least the sum of its strips. Those are small enough to solve.

#include <array>

#include "rules/boards/board.h"
#include "rules/solver/rules.h"
#include "rules/solver/walls.h"

namespace cgt::rules {

/// For Left and for Right, the direction of the lines within which each of their moves lies.
using MoveAxes = std::array<Axis, 2>;

/// Serves as `Rules::confine`, for rules whose State is a board, and whose moves depend only on the cells that they
/// span.
bool confine_by_cuts(Calculator& calc, const Rules& rules, const MoveAxes& axes_of_moves, State state, Walls& walls);

}  // namespace cgt::rules
