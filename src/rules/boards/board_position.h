#pragma once

#include <string_view>
#include <vector>

#include "game/diagram.h"
#include "rules/boards/board_text.h"
#include "rules/catalogue.h"
#include "rules/solver/rules.h"

namespace cgt::rules {

/// How a ruleset's boards are written and drawn.
struct BoardGame {
  std::string_view name;
  std::string_view title;
  const Rules& rules;
  /// The letter of each plane's cells. A cell in no plane is a wall, or empty if no plane is for empty cells.
  std::string_view planes;
  /// The pictures of the first two planes, unless they are empty cells.
  Diagram::Cell first{};
  Diagram::Cell second{};
};

/// `x`, `B` or `L` against `o`, `W` or `R`, as `x` and `o`.
extern const Alphabet black_and_white;

std::vector<Word> encode(const BoardGame& game, const BoardText& board);

/// `game` must outlive the Engine.
Form board_form(Calculator& calc, const BoardGame& game, BoardText board);

/// A game of black and white pieces, with the given planes.
BoardGame two_colour_game(std::string_view name, std::string_view title, const Rules& rules, std::string_view planes,
                          Diagram::Piece piece = Diagram::Piece::stone);

}  // namespace cgt::rules
