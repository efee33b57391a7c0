#include "surreal/number.h"

#include "base/error.h"

namespace cgt::surreal {
namespace {

/// The x of ω^x.
std::optional<Polynomial> as_power_of_omega(const Number& x) {
  const auto is_power = [](const Polynomial& p) { return p.terms().size() == 1 && p.leading().coefficient == 1; };
  if (!is_power(x.numerator()) || !is_power(x.denominator())) return std::nullopt;
  return x.numerator().leading().exponent - x.denominator().leading().exponent;
}

}  // namespace

Number Number::quotient(Calculator& calc, const Polynomial& numerator, const Polynomial& denominator) {
  if (denominator.is_zero()) throw DomainError("division by zero");
  if (denominator == Integer(1)) return numerator;
  Polynomial divisor = gcd(calc, numerator, denominator);
  if (denominator.sign() < 0) divisor = -divisor;
  const auto reduced = [&](const Polynomial& p) { return exact_quotient(calc, p, divisor).value_or(Polynomial()); };
  return {reduced(numerator), reduced(denominator)};
}

std::optional<Rational> Number::as_rational() const {
  const std::optional<Integer> top = numerator_.as_integer();
  const std::optional<Integer> bottom = denominator_.as_integer();
  return top && bottom ? std::optional(Rational(*top, *bottom)) : std::nullopt;
}

Number omega() { return monomial(1, Integer(1)); }

Number omega_to(Calculator& calc, const Polynomial& x) {
  return Number::quotient(calc, monomial(1, ordinal_part(x, 1)), monomial(1, ordinal_part(x, -1)));
}

Number add(Calculator& calc, const Number& a, const Number& b) {
  if (a.denominator() == b.denominator()) return Number::quotient(calc, a.numerator() + b.numerator(), a.denominator());
  return Number::quotient(
      calc, multiply(calc, a.numerator(), b.denominator()) + multiply(calc, b.numerator(), a.denominator()),
      multiply(calc, a.denominator(), b.denominator()));
}

Number subtract(Calculator& calc, const Number& a, const Number& b) { return add(calc, a, -b); }

Number multiply(Calculator& calc, const Number& a, const Number& b) {
  return Number::quotient(calc, multiply(calc, a.numerator(), b.numerator()),
                          multiply(calc, a.denominator(), b.denominator()));
}

Number divide(Calculator& calc, const Number& a, const Number& b) {
  return Number::quotient(calc, multiply(calc, a.numerator(), b.denominator()),
                          multiply(calc, a.denominator(), b.numerator()));
}

Number power(Calculator& calc, const Number& base, const Number& exponent) {
  if (const std::optional<Integer> n = exponent.numerator().as_integer(); n && exponent.is_polynomial()) {
    const Number factor = n->sign() < 0 ? divide(calc, Rational(1), base) : base;
    return {power(calc, factor.numerator(), abs(*n)), power(calc, factor.denominator(), abs(*n))};
  }
  const std::optional<Polynomial> logarithm = as_power_of_omega(base);
  if (!logarithm) throw DomainError("the exponent must be an integer, unless the base is a power of omega");
  const Number product = multiply(calc, Number(*logarithm), exponent);
  if (!product.is_polynomial()) {
    throw DomainError("an exponent of omega must be an ordinal or a difference of ordinals, such as omega - 1");
  }
  return omega_to(calc, product.numerator());
}

std::strong_ordering compare(Calculator& calc, const Number& a, const Number& b) {
  if (a.sign() != b.sign()) return a.sign() <=> b.sign();
  if (a.denominator() == b.denominator()) return a.numerator() <=> b.numerator();
  return multiply(calc, a.numerator(), b.denominator()) <=> multiply(calc, b.numerator(), a.denominator());
}

Polynomial birthday(const Number& x) {
  if (x.is_polynomial()) return ordinal_part(x.numerator(), 1) + ordinal_part(x.numerator(), -1);
  const std::optional<Rational> rational = x.as_rational();
  if (!rational)
    throw Unsupported("birthdays are known for rationals and for polynomials in omega, but not for this quotient");
  return rational->is_dyadic() ? Polynomial(birthday(*rational)) : omega().numerator();
}

}  // namespace cgt::surreal
