// The Simplicity Rule, read off Conway's normal form: a number is a sum of terms r·ω^y, found by long division.

#include "surreal/simplicity.h"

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

/// The least ordinal above the cut, less `x`.
Number ordinal_past(Calculator& calc, const Cut& cut, const Number& x) {
  Number rest = subtract(calc, cut.base, x);
  if (cut.side == 0 || !rest.is_ordinal()) return least_ordinal_above(calc, rest);
  if (cut.side < 0) return rest;
  return add(calc, rest, cut.order.is_ordinal() ? omega_to(calc, cut.order) : Number(Rational(1)));
}

class Interval {
 public:
  Interval(Calculator& calc, Cut low, Cut high) : calc_(calc), low_(std::move(low)), high_(std::move(high)) {}

  std::optional<Number> simplest() const {
    // No number is born before the least ordinal that is at least as great.
    if (Number ordinal = ordinal_past(calc_, low_, {}); holds(ordinal)) return ordinal;
    const Number width = subtract(calc_, high_.base, low_.base);
    const Cut& coarser = high_.side == 0 || (low_.side != 0 && low_.order > high_.order) ? low_ : high_;
    if (coarser.side != 0 && (width.sign() == 0 || leading_exponent(width) < coarser.order)) return beside(coarser);
    return at_exponent(leading_exponent(width));
  }

 private:
  bool is_past_low(const Number& x) const { return std::is_lt(compare(calc_, low_, x)); }
  bool holds(const Number& x) const { return is_past_low(x) && std::is_lt(compare(calc_, x, high_)); }

  /// From a number that is just outside, by the least ordinal that gets past the nearer end.
  Number stepped_in(const Number& x) const {
    return is_past_low(x) ? subtract(calc_, x, ordinal_past(calc_, -high_, -x))
                          : add(calc_, x, ordinal_past(calc_, low_, x));
  }

  /// Where the two ends first differ in their coefficients of ω^y.
  std::optional<Number> at_exponent(const Polynomial& y) const {
    require_simple(y);
    const Number common = terms_above(calc_, low_.base, y);
    Bound low{coefficient_at(subtract(calc_, low_.base, common), y), true};
    Bound high{coefficient_at(subtract(calc_, high_.base, common), y), true};
    while (const std::optional<Rational> q = simplest_in(low, high)) {
      Number x = add(calc_, common, term(calc_, *q, y));
      if (holds(x)) return x;
      if (y.sign() > 0) {
        Number near = stepped_in(x);
        if (holds(near) && leading_exponent(subtract(calc_, near, x)) < y) return near;
      }
      (*q == low.value ? low : high).included = false;
    }
    return std::nullopt;
  }

  /// Where the whole interval is infinitely near the base of a cut.
  std::optional<Number> beside(const Cut& cut) const {
    require_simple(cut.order);
    Number x = cut.base;
    if (!holds(x) && cut.order.sign() > 0) {
      x = stepped_in(x);
    } else if (!holds(x)) {
      const Polynomial y = cut.order - Integer(1);
      const Cut inner = is_past_low(x) ? -high_ : low_;
      const int direction = is_past_low(x) ? -1 : 1;
      const Rational r = coefficient_at(subtract(calc_, inner.base, direction > 0 ? x : -x), y);
      x = add(calc_, cut.base, term(calc_, std::max<Integer>(r.ceil(), 1) * direction, y));
      if (!holds(x)) x = add(calc_, x, term(calc_, direction, y));
    }
    return holds(x) ? std::optional(x) : std::nullopt;
  }

  Calculator& calc_;
  Cut low_;
  Cut high_;
};

}  // namespace

Cut Cut::beyond(Calculator& calc, const Number& first, const Number& step) {
  const Polynomial y = leading_exponent(step);
  require_simple(y);
  return {terms_above(calc, first, y), step.sign(), y + Integer(1)};
}

Cut Cut::short_of(Calculator& calc, const Number& limit, const Number& step) {
  const Polynomial y = leading_exponent(step);
  require_simple(y);
  const Number higher = terms_above(calc, limit, y);
  return {add(calc, higher, term(calc, coefficient_at(subtract(calc, limit, higher), y), y)), -step.sign(), y};
}

std::strong_ordering compare(Calculator& calc, const Cut& a, const Cut& b) {
  const Number difference = subtract(calc, a.base, b.base);
  const bool a_is_coarser = b.side == 0 || (a.side != 0 && a.order > b.order);
  const Cut& coarser = a_is_coarser ? a : b;
  if (coarser.side == 0 || (difference.sign() != 0 && leading_exponent(difference) >= coarser.order)) {
    return difference.sign() <=> 0;
  }
  if (a.side != 0 && b.side != 0 && a.order == b.order) return a.side <=> b.side;
  return a_is_coarser ? a.side <=> 0 : 0 <=> b.side;
}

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

Number simplest_between(Calculator& calc, const std::optional<Cut>& low, const std::optional<Cut>& high) {
  if (high && std::is_lteq(compare(calc, *high, Number()))) {
    return -simplest_between(calc, -*high, low ? std::optional(-*low) : std::nullopt);
  }
  if (!low) return {};
  if (!high) return ordinal_past(calc, *low, {});
  std::optional<Number> x =
      std::is_lt(compare(calc, *low, *high)) ? Interval(calc, *low, *high).simplest() : std::nullopt;
  if (!x) throw Unsupported("the simplest number here depends on a power of omega whose exponent is no ordinal");
  return *std::move(x);
}

}  // namespace cgt::surreal
