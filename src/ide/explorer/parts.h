#pragma once

// How one part of a Table is shown and edited.

#include <optional>
#include <string>
#include <vector>

#include "eval/value.h"
#include "game/diagram.h"

namespace cgt::ide {

/// The whole of a board or a strip, whose cells can be clicked.
struct Board {
  Diagram::Grid grid;
  std::string title;
  bool is_negated = false;  ///< The players have each other's moves.
};

/// Nothing unless the part is one board that is small enough to draw.
std::optional<Board> board_of(Calculator& calc, const Value& part);

/// The cells in which two boards differ. Empty if they are not of one size.
std::vector<std::size_t> changed_cells(const Diagram::Grid& before, const Diagram::Grid& after);

/// The part with each other letter in that cell. See rules::EditableBoard for what they are good for.
std::vector<Value> edits_of(Calculator& calc, const Value& part, std::size_t cell);

}  // namespace cgt::ide
