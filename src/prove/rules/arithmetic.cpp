// Linear facts about the numbers that are not linear, each of which the solver takes for an unknown.

#include "prove/terms/arithmetic.h"

#include <algorithm>

#include "prove/rules/rules.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_paired = 24;
constexpr int small_exponent = 3;
constexpr int largest_exponent = 1'000;
constexpr std::size_t most_flipped_bits = 6;

/// Powers are equal, or one step apart, or at least two steps apart, as their exponents are.
void compare_powers(Facts& facts, const Rational& base, Term e, Term f) {
  const Term x = power(base, e);
  const Term y = power(base, f);
  facts.state(Rule::powers, implies(equal(e, f), equal(x, y)));
  facts.state(Rule::powers,
              implies(equal(e, f + 1), equal(x, y * base)) && implies(equal(f, e + 1), equal(y, x * base)));
  facts.state(Rule::powers, implies(e >= f + 2, x >= y * (base * base)) && implies(f >= e + 2, y >= x * (base * base)));
}

/// The constants in the claim, and their logarithms.
std::vector<Rational> exponents_of_interest(Term claim) {
  std::vector<Rational> found;
  walk(claim, [&](Term term) {
    for (const Rational& x : term->numbers) {
      const Rational bits = Rational(x.numerator().bit_length()) - x.denominator().bit_length();
      for (const Rational& e : {x, -x, bits, -bits}) {
        const bool is_fit = e.is_integer() && abs(e) > Rational(small_exponent) && abs(e) < Rational(largest_exponent);
        if (is_fit && found.size() < most_paired && std::ranges::find(found, e) == found.end()) found.push_back(e);
      }
    }
    return true;
  });
  return found;
}

/// a·c and b·c, by how a stands to b.
void compare_multiples(Facts& facts, Term a, Term b, Term c) {
  const Term gap = (a - b) * c;
  const bool is_whole = a->sort == Sort::integer && b->sort == Sort::integer;
  facts.state(Rule::products, implies(equal(a, b) || equal(c, 0), equal(gap, 0)));
  for (const int sign : {1, -1}) {
    for (const int side : {1, -1}) {
      const Term size = gap * (sign * side);
      const Term least = is_whole ? size >= c * side : size > 0;
      facts.state(Rule::products, implies((a - b) * sign > 0 && c * side > 0, least));
    }
    if (is_whole) facts.state(Rule::products, implies(equal(a - b, sign), equal(gap, c * sign)));
  }
}

Term without_factor(Term product, std::size_t place) {
  Term rest = product.terms().number(1);
  for (std::size_t i = 0; i < product->arguments.size(); ++i) rest = i == place ? rest : rest * product[i];
  return rest;
}

/// A nim-sum with a constant flips those bits.
Term with_bits_flipped(Term x, const Integer& mask) {
  Term result = x;
  for (std::size_t bit = 0; bit < mask.bit_length(); ++bit) {
    const Rational weight = Integer(1) << bit;
    const Term digit = floor(x * weight.reciprocal()) - floor(x * (weight * 2).reciprocal()) * 2;
    if (mask.bit(bit)) result = result + weight - digit * (weight * 2);
  }
  return result;
}

}  // namespace

void describe_power(Facts& facts, Term x) {
  const Rational& base = x->numbers[0];
  const Term e = x[0];
  facts.state(Rule::powers, x > 0);
  compare_powers(facts, base, e, facts.terms().number(0));
  std::vector<Term>& earlier = facts.described[Kind::power];
  for (std::size_t i = 0; i < std::min(earlier.size(), most_paired); ++i) {
    if (earlier[i]->numbers[0] == base) compare_powers(facts, base, e, earlier[i][0]);
  }
  earlier.push_back(x);
  facts.in_next_round([&facts, x, e] {
    // Bernoulli's inequality.
    facts.state(Rule::powers, implies(e >= 0, x >= e * (x->numbers[0] - 1) + 1));
    std::vector<Rational> exponents = exponents_of_interest(facts.assumption());
    exponents.insert(exponents.end(), {small_exponent, -small_exponent});
    for (const Rational& f : exponents) compare_powers(facts, x->numbers[0], e, facts.terms().number(f));
  });
}

void describe_product(Facts& facts, Term product) {
  Terms& terms = facts.terms();
  std::vector<Term>& earlier = facts.described[Kind::product];
  for (std::size_t i = 0; i < product->arguments.size(); ++i) {
    const Term rest = without_factor(product, i);
    compare_multiples(facts, product[i], terms.number(0), rest);
    facts.state(Rule::products, implies(equal(product[i], 1), equal(product, rest)));
    for (std::size_t other = 0; other < std::min(earlier.size(), most_paired); ++other) {
      for (std::size_t j = 0; j < earlier[other]->arguments.size(); ++j) {
        if (without_factor(earlier[other], j) == rest) compare_multiples(facts, product[i], earlier[other][j], rest);
      }
    }
  }
  earlier.push_back(product);
}

void describe_floor(Facts& facts, Term rounded) {
  const Term x = rounded[0];
  facts.state(Rule::rounding, rounded <= x && x < rounded + 1, When::later);
  const Linear linear(x);
  // A sum of integers times powers of two is whole if no exponent is negative.
  Term is_plainly_whole = facts.terms().truth(x->sort == Sort::dyadic && linear.constant.is_zero());
  for (const auto& [monomial, coefficient] : linear.parts) {
    Term exponent = facts.terms().number(Rational(coefficient.numerator().trailing_zeros()) - coefficient.exponent());
    for (const Term factor : factors_of(monomial)) {
      if (factor.is(Kind::power)) {
        exponent = exponent + factor[0];
      } else if (factor->sort != Sort::integer) {
        is_plainly_whole = facts.terms().truth(false);
      }
    }
    is_plainly_whole = is_plainly_whole && exponent >= 0;
  }
  facts.state(Rule::rounding, implies(is_plainly_whole, equal(rounded, x)), When::later);
  // With a divisor d that is not constant, the same bounds once more, multiplied by d.
  for (const Term factor : factors_of(linear.parts[0].first)) {
    if (!factor.is(Kind::inverse) || !linear.constant.is_zero()) continue;
    const Term dividend = substitute(x, {{factor, facts.terms().number(1)}});
    if (dividend * factor != x) continue;
    const Term remainder = dividend - rounded * factor[0];
    facts.state(Rule::rounding, implies(factor[0] > 0, remainder >= 0 && remainder < factor[0]), When::later);
  }
}

void describe_inverse(Facts& facts, Term inverse) {
  const Term x = inverse[0];
  facts.state(Rule::products, iff(x > 0, inverse > 0) && iff(x < 0, inverse < 0), When::later);
  facts.state(Rule::products, equal(x, 0) || equal(x * inverse, 1), When::later);
}

/// A nim-sum is at most the sum, and has its parity. It is 0 just if any one operand is the nim-sum of the rest; and if
/// it is not, the operand that has its highest bit is above the nim-sum of the rest.
void describe_nim_sum(Facts& facts, Term sum) {
  Terms& terms = facts.terms();
  const std::vector<Term>& operands = sum->arguments;
  if (operands.size() == 1)
    return facts.state(Rule::nim_sums, equal(sum + 1, maximum(sum[0], terms.number(0)) + 1), When::later);
  if (const auto mask = constant_of(operands.back()); mask && mask->numerator().bit_length() <= most_flipped_bits) {
    const Term rest = nim_sum(terms, {sum, operands.back()});
    return facts.state(Rule::nim_sums, equal(sum - with_bits_flipped(rest, mask->numerator()), 0), When::later);
  }
  Term can_be_lowered = sum <= 0;
  for (const Term operand : operands) {
    const Term one = nim_sum(terms, {operand});
    const Term rest = nim_sum(terms, {sum, operand});
    facts.state(Rule::nim_sums, sum >= 0 && sum <= one + rest && one <= sum + rest && rest <= sum + one, When::later);
    facts.state(Rule::nim_sums, iff(sum <= 0, equal(one - rest, 0)) && iff(one <= 0, equal(sum - rest, 0)),
                When::later);
    can_be_lowered = can_be_lowered || rest < one;
    if (operand != operands[0]) continue;
    facts.in_next_round(
        [&facts, sum, one, rest] { facts.state(Rule::nim_sums, !is_odd(sum + one + rest), When::later); });
  }
  facts.state(Rule::nim_sums, can_be_lowered, When::later);
}

}  // namespace cgt::prove
