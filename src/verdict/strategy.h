#pragma once

// Winning play, as `play` checks it and as explanations and fixes write it.

#include <optional>

#include "game/form.h"
#include "syntax/tree.h"

namespace cgt {

/// What the head of a `play` says of a player who goes first.
enum class Prospect : std::uint8_t {
  unsaid,
  wins,
  loses,
  may_win,  ///< Under `!=`: at least one of the two players wins going first.
};

/// For the difference of two games that stand in this relation, which is one of order or equality.
Prospect prospect_under(Relation relation, Player first);
/// How a game with this outcome stands to 0.
Relation relation_to_zero(Outcome outcome);

/// What a `play` is about, in one case.
struct Contest {
  Form position;
  Relation relation = Relation::equal;  ///< Of the position to 0.

  Prospect prospect(Player first) const { return prospect_under(relation, first); }
  /// Who is said to win a line that this player starts.
  std::optional<Player> winner(Player first) const;
};

/// A move that wins, if there is one. Mirroring the opponent is preferred, as it is the easiest to follow.
std::optional<Form> best_move(Calculator& calc, Form g, Player player);

}  // namespace cgt
