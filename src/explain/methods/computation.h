#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "eval/call.h"
#include "eval/interpreter.h"

namespace cgt {

/// The call of a built-in from which an expression has its value.
struct Computation {
  const Builtin* builtin = nullptr;
  std::vector<Value> arguments;
  Value result;

  std::string_view name() const { return builtin->name; }
  /// Whether it measures or counts something, so that its result is no game to be played, whatever kind it has.
  bool is_measure() const;
  /// The arguments, or the members of a lone collection, as integers: what `mex` and `xor` work on.
  std::vector<Integer> integers(Calculator& calc) const;
};

/// It looks through parentheses, conditions and the user's definitions. Nothing if the value comes from anything else,
/// such as arithmetic, a ruleset or notation.
std::optional<Computation> computation_at(Interpreter& interpreter, Frame& frame, NodeId id);

}  // namespace cgt
