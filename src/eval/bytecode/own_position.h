#pragma once

// The positions of a ruleset that the user defines, and functions as values.

#include <optional>
#include <span>
#include <vector>

#include "eval/bytecode/library.h"

namespace cgt::bytecode {

/// What is known of a position when it is made. If its value is, its braces need not be: they are made again on demand.
struct PositionFacts {
  std::optional<Game> value;
  std::optional<Form> braces;
  bool is_impartial = false;
};

/// The position that is this call.
Value own_position(Library& library, Function& function, CallKey key, std::span<const Value> arguments,
                   const PositionFacts& facts);

/// A function that is given as an argument: the user's, with the variables that it captures, or else a built-in.
struct FunctionValue : Value::Object {
  const LastingDefinition* own = nullptr;
  std::vector<Value> captured;
  const Builtin* builtin = nullptr;

  const Algebra& algebra() const override;
  Digest digest() const override;
  std::string_view noun() const override { return "the function"; }
  Printed print(ValuePrinter& printer) const override;
};

}  // namespace cgt::bytecode
