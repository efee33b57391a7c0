#pragma once

#include <span>

#include "eval/value.h"

namespace cgt {

/// The list that `0, 1, ..., n` stands for, given those three terms. Throws Misuse unless the first terms show how it
/// goes on and the last is on that way. It may end early, as when n is 0, or one step before it starts.
Value bounded_progression(Calculator& calc, std::span<const Value> terms);
/// What `a, b, c, ...` comes to, until braces take it. Throws Misuse unless the terms show how they go on.
/// It is in kinds/, with the numbers that such options give.
Value endless_progression(Calculator& calc, std::span<const Value> terms);

}  // namespace cgt
