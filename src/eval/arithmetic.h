#pragma once

// The operators on values. Each throws Misuse or DomainError for operands that it does not take.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "eval/value.h"

namespace cgt {

/// Adds values from left to right, in linear time: games and numbers, or lists and strings.
class Total {
 public:
  /// With `keep_terms`, plain numbers stay separate summands.
  explicit Total(Calculator& calc, bool keep_terms = false) : calc_(calc), keep_terms_(keep_terms) {}

  void add(const Value& term);
  /// 0 if there was no term.
  Value result();

 private:
  void join(const Value& term);

  Calculator& calc_;
  bool keep_terms_;
  // The total so far is in one of these. Short games, letters and members are gathered, and joined once.
  Value total_;
  std::vector<Form> forms_;
  std::optional<std::u32string> letters_;
  std::optional<std::vector<Value>> members_;
};

Value negative(Calculator& calc, const Value& value);
Value product(Calculator& calc, const Value& a, const Value& b);
Value quotient(Calculator& calc, const Value& a, const Value& b);
/// `div` and `mod`, which round down.
Value floor_quotient(Calculator& calc, const Value& a, const Value& b);
Value floor_remainder(Calculator& calc, const Value& a, const Value& b);
/// Repeats a list or a string.
Value power(Calculator& calc, const Value& base, const Value& exponent);

}  // namespace cgt
