#pragma once

#include <optional>

#include "base/error.h"
#include "rules/catalogue.h"

namespace cgt::rules {

/// Play can go on for ever. The message names a position that recurs.
class EndlessPlay : public DomainError {
 public:
  using DomainError::DomainError;
};

/// A call that makes the same game on whatever board is put in as one of its arguments.
struct BoardSpelling {
  Datum call;
  std::size_t argument = 0;
};

/// `board_game(board, lefts, rights)` or `board_game(board, rules)`. With a spelling, it and all its followers describe
/// themselves so. Throws EndlessPlay unless the rules show that play ends, or a walk through all positions does.
Form spelled_board_game(Calculator& calc, Data arguments, std::optional<BoardSpelling> spelling);

/// `loopy_board_game`: the same, where play need not end. So the position is for its moves alone, and has no value.
Form endless_board_game(Calculator& calc, Data arguments, std::optional<BoardSpelling> spelling);

}  // namespace cgt::rules
