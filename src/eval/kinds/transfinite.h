#pragma once

// Transfinite numbers and nimbers, as values.

#include <optional>
#include <span>

#include "eval/algebra.h"
#include "eval/error.h"
#include "surreal/number.h"

namespace cgt {

/// An ordinary value if it is rational.
Value transfinite_number(const surreal::Number& x);
/// Of a transfinite number, a rational, or a short game that equals a number.
std::optional<surreal::Number> surreal_in(Calculator& calc, const Value& value);
const Algebra& transfinite_algebra();

/// *α, which is an ordinary value if the ordinal is finite.
Value ordinal_nimber(Calculator& calc, const surreal::Polynomial& ordinal);

/// The Simplicity Rule, for options among which is a number that is not dyadic, or an endless progression.
Value number_braces(Calculator& calc, std::span<const Value> left, std::span<const Value> right);

/// The result of `work`, with a surreal::Unsupported turned into a Misuse.
template <typename Work>
auto if_supported(const Work& work) {
  try {
    return work();
  } catch (const surreal::Unsupported& error) {
    throw Misuse(error.what(), "", Code::unsupported);
  }
}

}  // namespace cgt
