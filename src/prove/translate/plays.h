#pragma once

#include "prove/translate/translator.h"

namespace cgt::prove {

/// In one case of its head: that the head holds, each move is legal, each of the winner's keeps the win, each chain
/// holds, and there is a line for each first move that needs one.
Term play_is_right(Translator& translator, Scope& scope, NodeId play);

}  // namespace cgt::prove
