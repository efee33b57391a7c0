#pragma once

// Rulesets on one row of cells, each `L`, `R`, `G` (either player's) or `.`.

#include <algorithm>
#include <string_view>

#include "game/diagram.h"
#include "rules/catalogue.h"
#include "rules/solver/rules.h"

namespace cgt::rules {

/// A strip's State is its length, and then a byte for each cell.
inline std::string_view cells_of(State state) {
  return {reinterpret_cast<const char*>(state.data() + 1), static_cast<std::size_t>(state[0])};
}

/// Returns the cells of the copy, which may be changed until the next State is added.
inline char* add_strip(States& states, std::string_view cells, std::size_t weight = 0, Sign sign = Sign::plus) {
  const std::size_t words = (cells.size() + sizeof(Word) - 1) / sizeof(Word);
  Word* state = states.add(1 + words, weight, sign);
  state[words] = 0;
  state[0] = cells.size();
  return std::copy(cells.begin(), cells.end(), reinterpret_cast<char*>(state + 1)) - cells.size();
}

constexpr bool may_move(char cell, Player player) {
  return cell == 'G' || cell == (player == Player::left ? 'L' : 'R');
}

/// Adds a strip as one part: itself or its negative, whichever comes first, and read backwards too if `reversible`.
void add_strip_part(States& parts, std::string_view cells, bool reversible);

struct StripGame {
  std::string_view name;
  std::string_view title;
  const Rules& rules;
  /// Dominoes stand in an unbroken row. Stones may have empty cells between them.
  Diagram::Piece piece;
};

/// `game` must outlive the Engine.
Form strip_form(Calculator& calc, const StripGame& game, const Datum& strip);

}  // namespace cgt::rules
