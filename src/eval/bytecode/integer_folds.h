#pragma once

#include <algorithm>

#include "eval/call.h"

namespace cgt::bytecode {

/// Does the work of a built-in's Fold, while its state is nothing or a small integer. False, with nothing changed, if
/// the result would not be one.
[[gnu::always_inline]] inline bool fold_integer(Builtin::Role role, Value& state, const Value& member) {
  const bool is_first = state.is(Value::Kind::none);
  if (!member.is_small_integer() || !(is_first || state.is_small_integer())) return false;
  const std::int64_t n = member.small_integer();
  const std::int64_t so_far = is_first ? 0 : state.small_integer();
  std::int64_t result = 0;
  switch (role) {
    case Builtin::Role::sum:
      result = so_far + n;
      if (!Value::is_small(result)) return false;
      break;
    case Builtin::Role::minimum:
      result = is_first ? n : std::min(so_far, n);
      break;
    case Builtin::Role::maximum:
      result = is_first ? n : std::max(so_far, n);
      break;
    case Builtin::Role::nim_sum:
      if (n < 0) return false;
      result = so_far ^ n;
      break;
    default:
      return false;
  }
  state = Value::of_small_integer(result);
  return true;
}

}  // namespace cgt::bytecode
