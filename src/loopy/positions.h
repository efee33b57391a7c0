#pragma once

// Positions of rulesets in which play need not end. Each is the short form of a rules::SolvedPosition, which gives its
// moves, its description and its picture, but whose own `value` must not be asked for.

#include "game/form.h"
#include "loopy/values.h"

namespace cgt::loopy {

Value value_of_position(Calculator& calc, cgt::Form position);

/// By retrograde analysis, which needs no values.
Outcome outcome_of_position(Calculator& calc, cgt::Form position);

}  // namespace cgt::loopy
