#pragma once

#include <cstddef>
#include <span>

#include "ide/context.h"
#include "ide/explorer/table.h"

namespace cgt::ide {

struct Choice {
  std::size_t index = 0;  ///< Among Table::moves.
  bool is_best = true;    ///< Otherwise time ran out, and it is only a legal move.
};

/// A move that keeps the best result that the player can have. Where she loses, one that is hard to answer.
/// She must have a move. In a loopy game she stays away from the `earlier` positions, so that a win comes to an end.
Choice choose_move(const Context& context, Calculator& calc, const Table& table, Player player,
                   std::span<const Value> earlier);

}  // namespace cgt::ide
