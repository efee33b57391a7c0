#pragma once

// The operators on values. Each throws Misuse or DomainError for operands that it does not take.

#include <cstddef>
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
  enum class State { empty, number, game, string, list };

  void add_game(const Value& term);
  void join(const Value& term);

  Calculator& calc_;
  bool keep_terms_;
  State state_ = State::empty;
  Rational number_;
  std::vector<Form> forms_;
  std::u32string letters_;
  std::vector<Value> members_;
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
