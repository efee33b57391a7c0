#pragma once

// Transfinite numbers: the field that the ordinals below ε₀ generate.

#include <optional>
#include <stdexcept>

#include "game/rational.h"
#include "surreal/polynomial.h"

namespace cgt::surreal {

/// The answer is a surreal number, but may be none that a Number can hold. The message says what was asked.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A quotient of polynomials in lowest terms, with a positive denominator. It is immutable, and needs no Engine.
class Number {
 public:
  Number() = default;
  Number(Polynomial p) : numerator_(std::move(p)) {}
  Number(const Rational& x) : numerator_(x.numerator()), denominator_(x.denominator()) {}
  /// A denominator of 0 throws DomainError.
  static Number quotient(Calculator& calc, const Polynomial& numerator, const Polynomial& denominator);

  const Polynomial& numerator() const { return numerator_; }
  const Polynomial& denominator() const { return denominator_; }
  int sign() const { return numerator_.sign(); }
  bool is_polynomial() const { return denominator_ == Integer(1); }
  bool is_ordinal() const { return is_polynomial() && numerator_.is_ordinal(); }
  std::optional<Rational> as_rational() const;
  /// Depends on the value alone.
  std::uint64_t hash() const { return combine(numerator_.hash(), denominator_.hash()); }

  Number operator-() const { return {-numerator_, denominator_}; }
  bool operator==(const Number&) const = default;

 private:
  friend Number power(Calculator& calc, const Number& base, const Number& exponent);
  Number(Polynomial numerator, Polynomial denominator)
      : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {}

  Polynomial numerator_;
  Polynomial denominator_ = Integer(1);
};

Number omega();
/// ω^x.
Number omega_to(Calculator& calc, const Polynomial& x);

Number add(Calculator& calc, const Number& a, const Number& b);
Number subtract(Calculator& calc, const Number& a, const Number& b);
Number multiply(Calculator& calc, const Number& a, const Number& b);
/// Dividing by 0 throws DomainError.
Number divide(Calculator& calc, const Number& a, const Number& b);
/// The exponent is an integer, or else the base is a power of ω and the result is too. Otherwise throws DomainError.
Number power(Calculator& calc, const Number& base, const Number& exponent);
std::strong_ordering compare(Calculator& calc, const Number& a, const Number& b);

/// An ordinal. Throws Unsupported for a quotient that is neither a polynomial nor a rational.
Polynomial birthday(const Number& x);

}  // namespace cgt::surreal
