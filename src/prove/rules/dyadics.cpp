// The canonical Right option of a number x. It is x + 1/2^k if x is an odd multiple of 1/2^k with k > 0, and x + 1 if x
// is a negative integer. Other integers have none. The solver takes dyadics for reals, which loses facts and adds none.

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_paired_numbers = 10;

/// An odd number, times integers, times 2^exponent.
struct Scaled {
  Term multiplier;
  Term exponent;
};

/// Empty unless every monomial is an integer times a power of two.
std::vector<Scaled> scaled_parts(Term x) {
  Terms& terms = x.terms();
  std::vector<Scaled> parts;
  const auto add = [&](Term multiplier, Term exponent, const Rational& coefficient) {
    const Rational twos = Rational(coefficient.numerator().trailing_zeros()) - coefficient.exponent();
    parts.push_back({multiplier * (coefficient * Rational(2).pow(-twos.numerator())), exponent + twos});
  };
  const Linear linear(x);
  for (const auto& [monomial, coefficient] : linear.parts) {
    Term multiplier = terms.number(1);
    Term exponent = terms.number(0);
    for (const Term factor : factors_of(monomial)) {
      if (factor.is(Kind::power)) {
        exponent = factor[0];
      } else if (factor->sort == Sort::integer) {
        multiplier = multiplier * factor;
      } else {
        return {};
      }
    }
    add(multiplier, exponent, coefficient);
  }
  if (!linear.constant.is_zero()) add(terms.number(1), terms.number(0), linear.constant);
  return parts;
}

/// A multiple of 2^e is at least that far from its option, and just that far if it is an odd multiple.
void describe_by_powers(Facts& facts, Term x) {
  Terms& terms = x.terms();
  const Term exists = has_option(x, Player::right);
  const Term option = number_option(x, Player::right);
  const std::vector<Scaled> parts = scaled_parts(x);
  for (const Scaled& least : parts) {
    const Term e = least.exponent;
    Term is_multiple = terms.truth(true);
    Term odd_part = terms.number(0);
    for (const Scaled& part : parts) {
      is_multiple = is_multiple && part.exponent >= e;
      odd_part = odd_part + choice(equal(part.exponent, e), part.multiplier, terms.number(0));
    }
    if (is_false(is_multiple)) continue;
    const Term step = power(2, e);
    facts.state(Rule::number_options, implies(is_multiple && e >= 0, iff(exists, x < 0) && equal(option, x + 1)));
    facts.state(Rule::number_options, implies(is_multiple && e <= 0, option >= x + step));
    facts.state(Rule::number_options,
                implies(is_multiple && e < 0 && is_odd(odd_part), exists && equal(option, x + step)));
  }
}

/// Of two numbers, one is not simpler than the other, and its option on that side reaches the other.
void state_pair(Facts& facts, Term a, Term b) {
  const Term reaches = (has_option(a, Player::right) && number_option(a, Player::right) <= b) ||
                       (has_option(b, Player::left) && a <= number_option(b, Player::left));
  facts.state(Rule::number_options, implies(a < b, reaches), When::later);
}

void describe_further(Facts& facts, Term x) {
  const Term exists = has_option(x, Player::right);
  const Term option = number_option(x, Player::right);
  facts.state(Rule::number_options, implies(is_whole(x), iff(exists, x < 0) && equal(option, x + 1)), When::later);
  const Term lies_midway = equal(option + number_option(x, Player::left), x * 2);
  facts.state(Rule::number_options, is_whole(x) || (exists && option <= floor(x) + 1 && lies_midway), When::later);
}

}  // namespace

void describe_number_option(Facts& facts, Term x) {
  if (!facts.is_new(Rule::number_options, x)) return;
  const Term exists = has_option(x, Player::right);
  const Term option = number_option(x, Player::right);
  facts.state(Rule::number_options, x < option && option <= x + 1 && (exists || (x >= 0 && equal(option, x + 1))),
              When::later);
  facts.state(Rule::number_options, implies(x < 0, option <= 0) && implies(equal(x, 0), !exists), When::later);
  describe_by_powers(facts, x);
  facts.in_next_round([&facts, x] {
    std::vector<Term>& paired = facts.described[Kind::right_option];
    if (paired.size() >= most_paired_numbers) return;
    for (const Term other : paired) {
      state_pair(facts, x, -other);
      state_pair(facts, x, other);
      state_pair(facts, other, x);
    }
    paired.push_back(x);
    facts.in_next_round([&facts, x] { describe_further(facts, x); });
  });
}

}  // namespace cgt::prove
