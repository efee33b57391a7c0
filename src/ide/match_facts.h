#pragma once

#include "eval/value.h"
#include "ide/description.h"

namespace cgt::ide {

/// For a loopy game or one under misère play: its outcome, good moves and invariants, and pictures if they are wanted.
void add_match_facts(const Context& context, Calculator& calc, const Value& game, const Detail& detail,
                     Description& description);

}  // namespace cgt::ide
