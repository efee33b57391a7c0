#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "game/datum.h"

namespace cgt::rules {

/// The cells of a board, row by row, each as the letter that its description uses.
struct BoardText {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::string cells;

  bool operator==(const BoardText&) const = default;
  /// With `|` between the rows.
  std::string to_string() const;
};

/// The letters of one ruleset.
struct Alphabet {
  /// The cell that a character in upper case stands for, or 0. Every way to write an empty cell comes as `.`.
  char (*cell_of)(char32_t) = nullptr;
  /// Ends the message about any other character.
  std::string_view allowed;
};

/// Reads argument 0: a string with `|` or `/` between rows, or a list of rows.
BoardText read_board(const Datum& board, const Alphabet& alphabet);

/// Reads argument 0, a string that is one row.
std::string read_strip(const Datum& strip, const Alphabet& alphabet);

/// The character of a board's string that stands for a cell; nothing for a list of rows.
std::optional<std::size_t> character_of_cell(const Datum& board, std::size_t cell);

}  // namespace cgt::rules
