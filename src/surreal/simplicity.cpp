// The Simplicity Rule, read off Conway's normal form: a number is a sum of terms r·ω^y, found by long division.

#include "surreal/number.h"

namespace cgt::surreal {
namespace {

/// Above an exponent that is not finite, an expansion may have endlessly many terms.
constexpr int longest_expansion = 2'000;

/// Of a number that is not 0.
Polynomial leading_exponent(const Number& x) {
  return x.numerator().leading().exponent - x.denominator().leading().exponent;
}

Rational leading_coefficient(const Number& x) {
  return {x.numerator().leading().coefficient, x.denominator().leading().coefficient};
}

Number term(Calculator& calc, const Rational& coefficient, const Polynomial& exponent) {
  return multiply(calc, coefficient, omega_to(calc, exponent));
}

void require_simple(const Polynomial& exponent) {
  if (exponent.is_ordinal() || (-exponent).is_ordinal()) return;
  throw Unsupported(
      "the simplest number here depends on a power of omega whose exponent is neither an ordinal nor "
      "the negative of one");
}

/// The terms of `x` whose exponents are above `y`.
Number terms_above(Calculator& calc, const Number& x, const Polynomial& y) {
  Number rest = x;
  for (int count = 0; rest.sign() != 0 && leading_exponent(rest) > y; ++count) {
    if (count == longest_expansion && y.sign() < 0 && !y.as_integer()) {
      throw Unsupported("the simplest number here depends on endlessly many terms of a long division");
    }
    require_simple(leading_exponent(rest));
    rest = subtract(calc, rest, term(calc, leading_coefficient(rest), leading_exponent(rest)));
  }
  return subtract(calc, x, rest);
}

/// The coefficient of ω^y in a number that has no higher term.
Rational coefficient_at(const Number& x, const Polynomial& y) {
  return x.sign() != 0 && leading_exponent(x) == y ? leading_coefficient(x) : Rational();
}

bool is_less(Calculator& calc, const Number& a, const Number& b) { return std::is_lt(compare(calc, a, b)); }

Number simplest_in_gap(Calculator& calc, const Number& a, const Number& b) {
  const Polynomial y = leading_exponent(subtract(calc, b, a));
  require_simple(y);
  const Number common = terms_above(calc, a, y);
  const auto with = [&](const Rational& q) { return add(calc, common, term(calc, q, y)); };
  const Rational r = coefficient_at(subtract(calc, a, common), y);
  const Rational s = coefficient_at(subtract(calc, b, common), y);
  const bool infinite = y.sign() > 0;
  const Bound low{r, infinite || is_less(calc, a, with(r))};
  const Bound high{s, infinite || is_less(calc, with(s), b)};
  const Number x = with(simplest_in(low, high).value_or(r));
  if (!is_less(calc, a, x)) return add(calc, x, least_ordinal_above(calc, subtract(calc, a, x)));
  if (!is_less(calc, x, b)) return subtract(calc, x, least_ordinal_above(calc, subtract(calc, x, b)));
  return x;
}

}  // namespace

Polynomial least_ordinal_above(Calculator& calc, const Number& x) {
  Polynomial whole;
  for (Number rest = x; rest.sign() >= 0;) {
    if (rest.sign() == 0 || leading_exponent(rest).sign() < 0) return whole + Integer(1);
    const Polynomial y = leading_exponent(rest);
    if (!y.is_ordinal()) return whole + monomial(1, least_ordinal_above(calc, y));
    const Rational r = leading_coefficient(rest);
    whole = whole + monomial(r.ceil(), y);
    rest = subtract(calc, x, whole);
  }
  return whole;
}

Number simplest_between(Calculator& calc, const std::optional<Number>& low, const std::optional<Number>& high) {
  if (high && high->sign() <= 0) return -simplest_between(calc, -*high, low ? std::optional(-*low) : std::nullopt);
  if (!low) return {};
  // No number is born before the least ordinal that is at least as great.
  Number ordinal = least_ordinal_above(calc, *low);
  if (!high || is_less(calc, ordinal, *high)) return ordinal;
  Number x = simplest_in_gap(calc, *low, *high);
  if (!is_less(calc, *low, x) || !is_less(calc, x, *high)) {
    throw Unsupported("the simplest number here depends on a power of omega whose exponent is no ordinal");
  }
  return x;
}

bool is_above_progression(Calculator& calc, const Number& x, const Number& first, const Number& step) {
  const Number lead = subtract(calc, x, first);
  return lead.sign() > 0 && leading_exponent(lead) > leading_exponent(step);
}

// As `simplest_in_gap`, with the cut towards which the terms climb in place of the lower end.
Number simplest_above_progression(Calculator& calc, const Number& first, const Number& step,
                                  const std::optional<Number>& high) {
  const Polynomial y = leading_exponent(step);
  if (!y.is_ordinal()) throw Unsupported("the step of an endless list of options must not be infinitely small");
  const Number start = terms_above(calc, first, y);
  const auto next_past_the_cut = [&](const Number& x) {
    const Number rest = subtract(calc, start, x);
    if (rest.is_ordinal()) return add(calc, start, omega_to(calc, y + Integer(1)));
    return add(calc, x, least_ordinal_above(calc, rest));
  };
  if (!high) return next_past_the_cut({});

  const Polynomial z = leading_exponent(subtract(calc, *high, start));
  require_simple(z);
  const Number common = terms_above(calc, start, z);
  // At the exponent just above the step's, no ordinal of a lower order carries the start past the cut.
  const Bound low{coefficient_at(subtract(calc, start, common), z), z != y + Integer(1)};
  const Bound up{coefficient_at(subtract(calc, *high, common), z), true};
  const Number x = add(calc, common, term(calc, simplest_in(low, up).value_or(up.value), z));
  if (!is_above_progression(calc, x, first, step)) return next_past_the_cut(x);
  return is_less(calc, x, *high) ? x : subtract(calc, x, least_ordinal_above(calc, subtract(calc, x, *high)));
}

}  // namespace cgt::surreal
