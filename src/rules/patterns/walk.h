#pragma once

#include "rules/solver/rules.h"

namespace cgt::rules {

/// Whether every sequence of moves ends, found by visiting every part that can arise. The Engine remembers each.
bool always_ends(Calculator& calc, const Rules& rules, State state);

}  // namespace cgt::rules
