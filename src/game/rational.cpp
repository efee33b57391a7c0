#include "game/rational.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace cgt {
namespace {

/// The simplest number from a positive `low` to `high`, where no integer lies.
Rational simplest_fraction(const Bound& low, const Bound& high) {
  const auto first_multiple = [&](std::size_t exponent) {
    const Rational scaled = low.value * Rational(Integer(1) << exponent);
    return Rational::dyadic(low.included ? scaled.ceil() : scaled.floor() + 1, exponent);
  };
  const auto fits = [&](std::size_t exponent) {
    const Rational x = first_multiple(exponent);
    return high.included ? x <= high.value : x < high.value;
  };
  // A step shorter than the interval always lands in it, and the simplest number is the only one of its denominator.
  const Rational width = high.value - low.value;
  const std::size_t enough = width.denominator().bit_length() + 1 - width.numerator().bit_length();
  const std::size_t coarse = enough > 2 ? enough - 2 : 0;
  // A step longer than the interval lands in it once at most.
  std::size_t exponent = coarse > 0 ? coarse - 1 : 0;
  while (!fits(exponent)) ++exponent;
  return first_multiple(exponent);
}

std::optional<Bound> mirrored(const std::optional<Bound>& bound) {
  if (!bound) return std::nullopt;
  return Bound{-bound->value, bound->included};
}

bool excludes_zero_from_below(const std::optional<Bound>& low) {
  return low && (low->value.sign() > 0 || (low->value.is_zero() && !low->included));
}

}  // namespace

Rational::Rational(Integer numerator, Integer denominator)
    : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {
  if (denominator_.is_zero()) throw DomainError("division by zero");
  if (denominator_.is_power_of_two()) {
    *this = dyadic(numerator_, denominator_.trailing_zeros());
    return;
  }
  const Integer common = gcd(numerator_, denominator_) * denominator_.sign();
  numerator_ = floor_div(numerator_, common);
  denominator_ = floor_div(denominator_, common);
}

Rational Rational::dyadic(const Integer& numerator, std::size_t exponent) {
  if (numerator.is_zero()) return {};
  const std::size_t common = std::min(numerator.trailing_zeros(), exponent);
  return reduced(numerator >> common, Integer(1) << (exponent - common));
}

Rational Rational::parse(std::string_view text, int base) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  if (text.find('-') != std::string_view::npos) throw DomainError("a minus sign can only come first");
  Rational x;
  if (const auto slash = text.find('/'); slash != std::string_view::npos) {
    x = Rational(Integer::parse(text.substr(0, slash), base), Integer::parse(text.substr(slash + 1), base));
  } else if (const auto point = text.find('.'); point != std::string_view::npos) {
    const std::string_view places = text.substr(point + 1);
    if (places.empty()) throw DomainError("expected digits after the point");
    const Integer digits = Integer::parse(std::string(text.substr(0, point)).append(places), base);
    x = Rational(digits, cgt::pow(base, places.size()));
  } else {
    x = Integer::parse(text, base);
  }
  return negative ? -x : x;
}

std::string Rational::to_string() const {
  return is_integer() ? numerator_.to_string() : numerator_.to_string() + "/" + denominator_.to_string();
}

std::string Rational::to_binary() const {
  if (!is_dyadic()) throw DomainError("only a fraction whose denominator is a power of 2 has a finite binary form");
  std::string text = abs(numerator_).to_string(2);
  if (const std::size_t places = exponent(); places > 0) {
    if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
    text.insert(text.size() - places, ".");
  }
  return sign() < 0 ? "-" + text : text;
}

double Rational::to_double() const {
  const auto excess = [](const Integer& n) { return std::max<std::size_t>(n.bit_length(), 61) - 61; };
  const std::size_t above = excess(numerator_);
  const std::size_t below = excess(denominator_);
  return std::ldexp((numerator_ >> above).to_double() / (denominator_ >> below).to_double(),
                    static_cast<int>(above) - static_cast<int>(below));
}

Rational Rational::add(const Rational& a, const Rational& b) {
  if (a.is_dyadic() && b.is_dyadic()) {
    const std::size_t i = a.exponent();
    const std::size_t j = b.exponent();
    const std::size_t k = std::max(i, j);
    return dyadic((a.numerator_ << (k - i)) + (b.numerator_ << (k - j)), k);
  }
  // Knuth, TAOCP 4.5.1: only a factor of both denominators can cancel.
  const Integer common = gcd(a.denominator_, b.denominator_);
  const Integer a_only = floor_div(a.denominator_, common);
  const Integer top = a.numerator_ * floor_div(b.denominator_, common) + b.numerator_ * a_only;
  const Integer cancelled = gcd(top, common);
  return reduced(floor_div(top, cancelled), a_only * floor_div(b.denominator_, cancelled));
}

Rational Rational::multiply(const Rational& a, const Rational& b) {
  const Integer g = gcd(a.numerator_, b.denominator_);
  const Integer h = gcd(b.numerator_, a.denominator_);
  return reduced(floor_div(a.numerator_, g) * floor_div(b.numerator_, h),
                 floor_div(a.denominator_, h) * floor_div(b.denominator_, g));
}

Rational Rational::reciprocal() const {
  if (is_zero()) throw DomainError("division by zero");
  return sign() > 0 ? reduced(denominator_, numerator_) : reduced(-denominator_, -numerator_);
}

Rational Rational::pow(const Integer& exponent) const {
  if (exponent.sign() < 0) return reciprocal().pow(-exponent);
  return reduced(cgt::pow(numerator_, exponent), cgt::pow(denominator_, exponent));
}

std::optional<Rational> simplest_in(const std::optional<Bound>& low, const std::optional<Bound>& high) {
  if (low && high && low->value >= high->value) {
    const bool one_point = low->value == high->value && low->included && high->included;
    return one_point && low->value.is_dyadic() ? std::optional(low->value) : std::nullopt;
  }
  if (!excludes_zero_from_below(low)) {
    const std::optional<Bound> opposite = mirrored(high);
    return excludes_zero_from_below(opposite) ? -*simplest_in(opposite, mirrored(low)) : Rational();
  }
  Rational whole = low->included ? low->value.ceil() : low->value.floor() + 1;
  if (!high || whole < high->value || (high->included && whole == high->value)) return whole;
  return simplest_fraction(*low, *high);
}

Rational simplest_between(const std::optional<Rational>& low, const std::optional<Rational>& high) {
  const auto open = [](const std::optional<Rational>& x) { return x ? std::optional(Bound{*x}) : std::nullopt; };
  std::optional<Rational> simplest = simplest_in(open(low), open(high));
  if (!simplest) throw DomainError("no number lies between these two");
  return *simplest;
}

Integer birthday(const Rational& x) { return abs(x).ceil() + x.exponent(); }

}  // namespace cgt
