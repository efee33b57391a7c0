#pragma once

// Explanations for loopy games and misère play. Each game here `is_match_game`, or is compared with one.

#include "explain/worked/manuscript.h"
#include "syntax/tree.h"

namespace cgt {

/// What the game is worth, and how each player does.
void explain_match_game(Manuscript& script, const Value& game);
/// A `play` for the game's outcome.
void explain_match_outcome(Manuscript& script, const Value& game);
/// A `play` for a true relation; or else a comparison of sides, or the games that tell two apart.
void explain_match_relation(Manuscript& script, const Value& g, Relation relation, const Value& h);

}  // namespace cgt
