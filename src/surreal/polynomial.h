#pragma once

// Polynomials in ω. Sums and products are those of the field of surreal numbers, so they commute.

#include <compare>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/engine.h"
#include "game/integer.h"

namespace cgt::surreal {

struct Term;

/// A finite sum of terms n·ω^α, with integers n and ordinals α. The ordinals are those with positive coefficients. It
/// is immutable, cheap to copy, and needs no Engine.
class Polynomial {
 public:
  Polynomial() = default;
  Polynomial(const Integer& n);
  /// By falling exponent, with no coefficient 0. Throws LimitError if exponents nest more than 500 deep.
  explicit Polynomial(std::vector<Term> terms);

  std::span<const Term> terms() const;
  const Term& leading() const;
  bool is_zero() const { return body_ == nullptr; }
  int sign() const;
  bool is_ordinal() const;
  std::optional<Integer> as_integer() const;
  /// Depends on the value alone.
  std::uint64_t hash() const;

  Polynomial operator-() const;
  friend Polynomial operator+(const Polynomial& a, const Polynomial& b);
  friend Polynomial operator-(const Polynomial& a, const Polynomial& b) { return a + -b; }
  friend std::strong_ordering operator<=>(const Polynomial& a, const Polynomial& b);
  friend bool operator==(const Polynomial& a, const Polynomial& b) { return std::is_eq(a <=> b); }

 private:
  struct Body;
  std::shared_ptr<const Body> body_;
};

struct Term {
  Polynomial exponent;
  Integer coefficient;
};

/// n·ω^α, for an ordinal α.
Polynomial monomial(const Integer& n, const Polynomial& exponent);

Polynomial multiply(Calculator& calc, const Polynomial& a, const Polynomial& b);
/// The exponent must not be negative.
Polynomial power(Calculator& calc, const Polynomial& base, const Integer& exponent);
/// Nothing unless it is a polynomial. `b` is not 0.
std::optional<Polynomial> exact_quotient(Calculator& calc, const Polynomial& a, const Polynomial& b);

/// The terms with a coefficient of this sign, made positive. So a = part(a, 1) - part(a, -1), and both are ordinals.
Polynomial ordinal_part(const Polynomial& a, int sign);
/// Of two ordinals: *a + *b = *nim_sum(a, b).
Polynomial nim_sum(const Polynomial& a, const Polynomial& b);

/// The greatest common divisor, which is positive unless both are 0.
Polynomial gcd(Calculator& calc, const Polynomial& a, const Polynomial& b);

}  // namespace cgt::surreal
