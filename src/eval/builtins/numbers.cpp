#include <algorithm>

#include "base/error.h"
#include "eval/builtins/builtin.h"
#include "rules/stalk.h"

namespace cgt {
namespace {

Value floor_log2(Call& call) {
  const Rational x = call.number(0);
  if (x.sign() <= 0) throw DomainError("log2 needs a positive number", 0);
  const std::size_t above = x.numerator().bit_length();
  const std::size_t below = x.denominator().bit_length();
  // With both parts shifted to the same length, the answer is the shift or one less.
  const std::size_t longer = std::max(above, below);
  const bool reaches = (x.numerator() << (longer - above)) >= (x.denominator() << (longer - below));
  return Value::of_number(Integer(above) - below - (reaches ? 0 : 1));
}

Value common_divisor(Call& call) {
  Integer divisor;
  for (std::size_t i = 0; i < call.size(); ++i) divisor = gcd(divisor, call.integer(i));
  return Value::of_number(divisor);
}

Value common_multiple(Call& call) {
  Integer multiple = 1;
  for (std::size_t i = 0; i < call.size(); ++i) {
    const Integer n = abs(call.integer(i));
    multiple = n.is_zero() ? n : multiple * floor_div(n, gcd(multiple, n));
  }
  return Value::of_number(multiple);
}

/// Newton's method, from above.
Value floor_root(Call& call) {
  const Integer n = call.natural(0);
  Integer root = n.is_zero() ? n : Integer(1) << (n.bit_length() + 1) / 2;
  while (!root.is_zero() && floor_div(n, root) < root) {
    call.calc().poll();
    root = (root + floor_div(n, root)) >> 1;
  }
  return Value::of_number(root);
}

Value are_congruent(Call& call) {
  const Integer first = call.integer(0);
  const Integer difference = first - call.integer(1);
  const Integer modulus = call.integer(2);
  if (modulus.is_zero()) throw DomainError("a modulus must not be 0", 2);
  return Value::of_truth(floor_mod(difference, modulus).is_zero());
}

Value binary(Call& call) {
  if (!call.value(0).is(Value::Kind::string)) return Value::of_string(call.dyadic(0).to_binary());
  const std::u32string_view letters = call.value(0).string();
  constexpr const char* allowed =
      "a binary numeral has the digits 0 and 1, with at most a sign and a point: \"-10.01\"";
  if (const std::size_t bad = letters.find_first_not_of(U"01.-"); bad != std::u32string_view::npos) {
    throw DomainError(allowed, 0, bad);
  }
  try {
    return Value::of_number(Rational::parse(call.text(0), 2));
  } catch (const DomainError&) {
    throw DomainError(allowed, 0);
  }
}

Value digits(Call& call) {
  Integer n = call.natural(0);
  const Integer base = call.integer(1);
  if (base < 2) throw DomainError("a base is an integer from 2 up", 1);
  std::vector<Value> list;
  do {
    call.calc().poll();
    list.push_back(Value::of_number(floor_mod(n, base)));
    n = floor_div(n, base);
  } while (!n.is_zero());
  std::reverse(list.begin(), list.end());
  return Value::of_list(std::move(list));
}

}  // namespace

std::vector<Builtin> number_builtins() {
  return {
      {"floor", "floor(x)", "The greatest integer that is at most x.", "floor(-1/2) = -1", 1, 1,
       [](Call& call) { return Value::of_number(call.number(0).floor()); }},
      {"ceil", "ceil(x)", "The least integer that is at least x.", "ceil(1/3) = 1", 1, 1,
       [](Call& call) { return Value::of_number(call.number(0).ceil()); }},
      {"abs", "abs(x)", "The number x without its sign.", "abs(-3/4) = 3/4", 1, 1,
       [](Call& call) { return Value::of_number(abs(call.number(0))); }},
      {"numerator", "numerator(x)", "The numerator of x in lowest terms, with its sign.", "numerator(-6/8) = -3", 1, 1,
       [](Call& call) { return Value::of_number(call.number(0).numerator()); }},
      {"denominator", "denominator(x)", "The denominator of x in lowest terms.", "denominator(6/8) = 4", 1, 1,
       [](Call& call) { return Value::of_number(call.number(0).denominator()); }},
      {"log2", "log2(x)", "The logarithm to base 2, rounded down.", "log2(7) = 2 and log2(3/8) = -2", 1, 1, floor_log2},
      {"gcd", "gcd(a, b, …)", "The greatest common divisor.", "gcd(12, 18) = 6", 2, Builtin::any_number,
       common_divisor},
      {"lcm", "lcm(a, b, …)", "The least common multiple.", "lcm(4, 6) = 12", 2, Builtin::any_number, common_multiple},
      {"isqrt", "isqrt(n)", "The square root, rounded down.", "isqrt(17) = 4", 1, 1, floor_root},
      {"is_congruent", "is_congruent(a, b, m)", "Whether m divides a - b. Also written a ≡ b (mod m).",
       "is_congruent(25, 7, 18)", 3, 3, are_congruent, Builtin::Trait::predicate},
      {"binary", "binary(x) or binary(text)", "A dyadic number as a string in base 2, or such a string as a number.",
       R"(binary(3/4) = "0.11" and binary("10.1") = 5/2)", 1, 1, binary},
      {"digits", "digits(n, base)", "The list of the digits of n, the highest first.", "digits(11, 2) = [1, 0, 1, 1]",
       2, 2, digits},
      {"stalk", "stalk(x)", "The blue-red Hackenbush stalk worth x, from the ground up.", R"(stalk(3/4) = "BRB")", 1, 1,
       [](Call& call) { return Value::of_string(stalk(call.dyadic(0))); }},
  };
}

}  // namespace cgt
