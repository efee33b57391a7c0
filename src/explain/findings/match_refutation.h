#pragma once

// What refutes a false claim about loopy games or misère play: a strategy that wins or draws, or a distinguishing game.

#include <string>
#include <vector>

#include "explain/wording.h"
#include "loopy/values.h"

namespace cgt {

/// Why two games, of which at least one `is_match_game`, do not stand in the relation.
std::vector<std::string> refute_comparison(Wording& wording, const Value& g, Relation claimed, const Value& h);

/// The play in which a game's outcome differs from the one that was claimed.
std::vector<std::string> refute_outcome(Wording& wording, const Value& game, loopy::Outcome claimed);

}  // namespace cgt
