#pragma once

// Words for play in loopy games and under misère play.

#include <string>

#include "base/function_ref.h"
#include "notation/notation.h"
#include "verdict/match.h"

namespace cgt {

/// "Left wins if she starts, and Right draws if he does". For any of the nine outcomes.
std::string meaning_of(loopy::Outcome outcome);
/// "wins", "draws" or "loses", for this player.
std::string_view verb_for(loopy::Result result, Player player);
/// "wins", or "does not lose".
std::string_view verb_for(Goal goal);

/// The position as it is written in a line of a `play`: under misère play, without `misere`.
Value as_move(Calculator& calc, const Value& position);

/// The lines that a match needs when `first` starts: for these first moves, or else for one that meets the goal.
std::vector<std::string> match_lines(Calculator& calc, const MatchPlan& match, Player first, std::vector<Value> moves,
                                     Style style, FunctionRef<std::string(const Value&)> write);

}  // namespace cgt
