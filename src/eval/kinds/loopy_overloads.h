#pragma once

#include "eval/algebra.h"
#include "loopy/form.h"

namespace cgt {

/// What the built-ins of short games do for a loopy one.
std::span<const Algebra::Overload> loopy_overloads();

/// The stopper that a game equals. Throws Misuse, which says what it is instead, if there is none.
loopy::Vertex to_stopper(Calculator& calc, const Value& value);
/// Nothing if it equals none.
std::optional<loopy::Vertex> stopper_in(Calculator& calc, const Value& value);
Value stopper_game(Calculator& calc, loopy::Vertex stopper);

}  // namespace cgt
