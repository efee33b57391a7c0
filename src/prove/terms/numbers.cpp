// Numbers that are no polynomials: powers, quotients, nim-sums and the options of dyadics.

#include <algorithm>

#include "prove/terms/arithmetic.h"

namespace cgt::prove {
namespace {

/// What is left of a nim-sum once equal operands have cancelled.
struct NimOperands {
  explicit NimOperands(const std::vector<Term>& integers) {
    for (const Term integer : integers) add(integer);
    std::ranges::sort(unknown, Term::Older());
  }

  void add(Term integer) {
    if (integer.is(Kind::nim_sum)) {
      for (const Term operand : integer->arguments) add(operand);
    } else if (const auto n = constant_of(integer)) {
      if (n->sign() > 0) constant = constant ^ n->numerator();
    } else if (std::erase(unknown, integer) == 0) {
      unknown.push_back(integer);
    }
  }

  std::vector<Term> unknown;
  Integer constant;
};

}  // namespace

Term inverse(Term x) {
  Terms& terms = x.terms();
  const Linear linear(x);
  if (linear.parts.empty()) return linear.constant.is_zero() ? x : terms.number(linear.constant.reciprocal());
  if (linear.parts.size() > 1 || !linear.constant.is_zero()) return make_term(Kind::inverse, Sort::rational, {x});
  Term result = terms.number(linear.parts[0].second.reciprocal());
  for (const Term factor : factors_of(linear.parts[0].first)) {
    result = result * (factor.is(Kind::power)    ? power(factor->numbers[0], -factor[0])
                       : factor.is(Kind::choice) ? choice(factor[0], inverse(factor[1]), inverse(factor[2]))
                                                 : make_term(Kind::inverse, Sort::rational, {factor}));
  }
  return result;
}

Term power(const Rational& base, Term exponent) {
  Terms& terms = exponent.terms();
  if (base == 1) return terms.number(1);
  if (base < Rational(1)) return power(base.reciprocal(), -exponent);
  if (base != 2 && base.is_integer() && base.numerator().is_power_of_two()) {
    return power(2, exponent * base.numerator().trailing_zeros());
  }
  const Rational shift = Linear(exponent).constant;
  const Rational scale = base.pow(shift.numerator());
  if (exponent.is(Kind::constant)) return terms.number(scale);
  const Sort sort = base == 2 ? Sort::dyadic : Sort::rational;
  return terms.make({.kind = Kind::power, .sort = sort, .arguments = {exponent - shift}, .numbers = {base}}) * scale;
}

Term modulo(Term a, Term b) { return a - b * floor(a * inverse(b)); }
Term maximum(Term a, Term b) { return choice(a >= b, a, b); }
Term minimum(Term a, Term b) { return choice(a >= b, b, a); }
Term absolute(Term x) { return choice(x >= 0, x, -x); }
Term is_whole(Term x) { return equal(x, floor(x)); }
Term is_odd(Term integer) { return !is_whole(integer * Rational(1, 2)); }

Term nim_sum(Terms& terms, const std::vector<Term>& integers) {
  NimOperands operands(integers);
  if (operands.unknown.empty()) return terms.number(operands.constant);
  if (!operands.constant.is_zero()) operands.unknown.push_back(terms.number(operands.constant));
  return make_term(Kind::nim_sum, Sort::integer, std::move(operands.unknown));
}

Term nim_sum_is_zero(Terms& terms, const std::vector<Term>& integers) {
  const Term total = nim_sum(terms, integers);
  if (!total.is(Kind::nim_sum) || total->arguments.size() > 2) return total <= 0;
  if (total->arguments.size() == 1) return total[0] <= 0;
  return equal(total[0], total[1]) || (total[0] <= 0 && total[1] <= 0);
}

Term has_option(Term x, Player player) {
  if (player == Player::left) return has_option(-x, Player::right);
  if (x->sort == Sort::integer) return x < 0;
  return x.is(Kind::constant) ? x.terms().truth(true) : make_term(Kind::has_right, Sort::truth, {x});
}

Term number_option(Term x, Player player) {
  if (player == Player::left) return -number_option(-x, Player::right);
  if (x->sort == Sort::integer) return x + 1;
  if (x.is(Kind::constant)) return x + Rational(1, x->numbers[0].denominator());
  return make_term(Kind::right_option, Sort::dyadic, {x});
}

}  // namespace cgt::prove
