#pragma once

// Strategies for loopy games, where a player may aim only to draw, and for games under misère play. Positions are
// Values, as their kind says what the moves are and who wins.

#include <array>
#include <optional>
#include <vector>

#include "eval/value.h"
#include "loopy/values.h"
#include "syntax/tree.h"

namespace cgt {

/// Whether it is a loopy game, or a game under misère play.
bool is_match_game(const Value& value);

/// What a strategy is to achieve.
struct Goal {
  Player player = Player::left;
  bool must_win = true;  ///< Otherwise a draw is enough.

  bool is_met_by(loopy::Result result) const {
    return must_win ? result == loopy::win_for(player) : result != loopy::win_for(opponent(player));
  }
};

/// What a `play` about such games has to show, in one case.
struct MatchPlan {
  /// That the game has this outcome.
  static MatchPlan of_outcome(Value game, loopy::Outcome outcome);
  /// That a true relation holds. Throws Misuse if no strategy in the difference could show it.
  static MatchPlan of_relation(Calculator& calc, const Value& g, Relation relation, const Value& h);

  Value position;
  /// By who starts. The first player's own goal needs one line, and the other's needs one for each first move.
  std::array<std::optional<Goal>, 2> goals;
  /// Under `!=`, one of the goals is enough.
  bool is_either = false;

  const std::optional<Goal>& goal(Player first) const { return goals[static_cast<int>(first)]; }
};

/// How best play ends when `first` is to move.
loopy::Result result_of(Calculator& calc, const Value& position, Player first);
std::vector<Value> moves_in(Calculator& calc, const Value& position, Player player);
/// Whether two positions are equal; or, for a misère game outside its universe, identical.
bool is_same_position(Calculator& calc, const Value& a, const Value& b);

/// A move by the goal's player after which it is still met. A pass is the last choice, and `avoided` is none.
std::optional<Value> move_for(Calculator& calc, const Value& position, Goal goal, const Value& avoided = {});

}  // namespace cgt
