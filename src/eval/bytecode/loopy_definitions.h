#pragma once

#include "eval/interpreter.h"

namespace cgt {

/// The value of a `let loopy`, whose captured variables and parameters are in `inner`. It is asked for at `place` in
/// `caller`, or else by its own statement. While the definitions that it is tied to are being evaluated, it is only a
/// name, so the caller must not remember it.
Value loopy_value(Interpreter& interpreter, Frame& caller, NodeId place, const Definition& definition, Frame& inner);

}  // namespace cgt
