#pragma once

#include <compare>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "game/integer.h"

namespace cgt {

/// An exact fraction, in lowest terms with a positive denominator. Dividing by zero throws DomainError.
class Rational {
 public:
  Rational() = default;
  Rational(Integer n) : numerator_(std::move(n)) {}
  template <std::integral T>
  Rational(T n) : numerator_(n) {}
  Rational(Integer numerator, Integer denominator);

  /// numerator / 2^exponent.
  static Rational dyadic(const Integer& numerator, std::size_t exponent);

  /// "12", "-10.01", ".5" or "3/4", in base 2 or 10. Anything else throws DomainError.
  static Rational parse(std::string_view text, int base = 10);
  /// "-3/4".
  std::string to_string() const;
  /// "-0.11". The number must be dyadic.
  std::string to_binary() const;
  double to_double() const;

  const Integer& numerator() const { return numerator_; }
  const Integer& denominator() const { return denominator_; }
  int sign() const { return numerator_.sign(); }
  bool is_zero() const { return numerator_.is_zero(); }
  bool is_integer() const { return denominator_ == 1; }
  bool is_dyadic() const { return denominator_.is_power_of_two(); }
  /// The k of a dyadic's denominator 2^k.
  std::size_t exponent() const { return denominator_.trailing_zeros(); }
  Integer floor() const { return is_integer() ? numerator_ : floor_div(numerator_, denominator_); }
  Integer ceil() const { return is_integer() ? numerator_ : floor() + 1; }
  /// Depends on the value alone.
  std::uint64_t hash() const { return combine(numerator_.hash(), denominator_.hash()); }

  friend Rational operator+(const Rational& a, const Rational& b) {
    return a.is_integer() && b.is_integer() ? Rational(a.numerator_ + b.numerator_) : add(a, b);
  }
  friend Rational operator-(const Rational& a, const Rational& b) {
    return a.is_integer() && b.is_integer() ? Rational(a.numerator_ - b.numerator_) : add(a, -b);
  }
  friend Rational operator*(const Rational& a, const Rational& b) {
    return a.is_integer() && b.is_integer() ? Rational(a.numerator_ * b.numerator_) : multiply(a, b);
  }
  friend Rational operator/(const Rational& a, const Rational& b) { return multiply(a, b.reciprocal()); }
  Rational operator-() const { return reduced(-numerator_, denominator_); }
  Rational& operator+=(const Rational& other) { return *this = *this + other; }
  Rational& operator-=(const Rational& other) { return *this = *this - other; }
  Rational& operator*=(const Rational& other) { return *this = *this * other; }
  Rational reciprocal() const;
  /// Any whole exponent.
  Rational pow(const Integer& exponent) const;

  friend bool operator==(const Rational&, const Rational&) = default;
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    if (a.denominator_ == b.denominator_) return a.numerator_ <=> b.numerator_;
    return compare_products(a.numerator_, b.denominator_, b.numerator_, a.denominator_);
  }

  struct Hash {
    std::size_t operator()(const Rational& x) const noexcept { return x.hash(); }
  };

 private:
  /// From parts that are in lowest terms already.
  static Rational reduced(Integer numerator, Integer denominator) {
    Rational x(std::move(numerator));
    x.denominator_ = std::move(denominator);
    return x;
  }
  static Rational add(const Rational& a, const Rational& b);
  static Rational multiply(const Rational& a, const Rational& b);

  Integer numerator_;
  Integer denominator_ = 1;
};

inline Rational abs(const Rational& x) { return x.sign() < 0 ? -x : x; }

/// One end of an interval.
struct Bound {
  Rational value;
  bool included = false;
};

/// The number born first in an interval; a missing end is infinite. Nothing if the interval holds no dyadic.
std::optional<Rational> simplest_in(const std::optional<Bound>& low, const std::optional<Bound>& high);

/// The number born first strictly between the two, which must be in order.
Rational simplest_between(const std::optional<Rational>& low, const std::optional<Rational>& high);

/// The day on which a dyadic is born.
Integer birthday(const Rational& x);

}  // namespace cgt
