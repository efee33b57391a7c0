#pragma once

// Picking members from lists and strings. Indexes count from 1.

#include <optional>

#include "eval/value.h"

namespace cgt {

/// Throws Misuse unless it is a list or a string, which the next two take.
void require_indexes(Calculator& calc, const Value& value);
/// The member at an integer, or the members at a list of them.
Value indexed(Calculator& calc, const Value& sequence, const Value& index);
/// `first` and `last` are plain integers.
Value slice(Calculator& calc, const Value& sequence, const Value& first, const Value& last);

/// `a + b`, if they are both strings or both stored lists.
std::optional<Value> joined(Calculator& calc, const Value& a, const Value& b);

}  // namespace cgt
