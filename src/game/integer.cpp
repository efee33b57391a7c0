#include "game/integer.h"

#include <atomic>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "base/budget.h"
#include "base/error.h"
#include "base/platform/compiler.h"

namespace cgt {

using Digits = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct Integer::Big {
  mutable std::atomic<std::size_t> owners{1};
  Digits digits;

  static const Big& at(std::int64_t word) { return *reinterpret_cast<const Big*>(word - 1); }
  static const Big& of(const Integer& n) { return at(n.word_); }
  static std::int64_t word_for(Digits digits) {
    return reinterpret_cast<std::int64_t>(new Big{{1}, std::move(digits)}) + 1;
  }
  static Integer make(Digits digits);
};

namespace {

/// The digits of either kind of Integer, without copying a large one.
class View {
 public:
  explicit View(const Integer& n)
      : own_(n.is_small() ? n.small() : 0), digits_(n.is_small() ? own_ : Integer::Big::of(n).digits) {}
  const Digits& operator*() const { return digits_; }

 private:
  Digits own_;
  const Digits& digits_;
};

[[noreturn]] void refuse_size() { throw LimitError("this number would have more than 1,000,000 bits"); }

constexpr std::size_t limb_bits = sizeof(boost::multiprecision::limb_type) * 8;

std::size_t length_of(const Digits& digits) {
  const auto& backend = digits.backend();
  return (backend.size() - 1) * limb_bits + std::bit_width(backend.limbs()[backend.size() - 1]);
}

std::uint64_t magnitude(std::int64_t n) { return static_cast<std::uint64_t>(n < 0 ? -n : n); }

/// For x >= y > 0. The library's own takes seconds on the longest numbers and cannot be stopped, so they are first
/// shortened by Lehmer's algorithm (Knuth 4.5.2, Algorithm L).
Digits long_gcd(Digits x, Digits y) {
  constexpr std::size_t short_enough = 1 << 14;
  while (!y.is_zero() && length_of(x) > short_enough) {
    if (Budget* budget = Budget::current()) budget->poll();
    const std::size_t shift = length_of(x) - 61;
    auto u = static_cast<std::int64_t>(x >> shift);
    auto v = static_cast<std::int64_t>(y >> shift);
    std::int64_t a = 1;
    std::int64_t b = 0;
    std::int64_t c = 0;
    std::int64_t d = 1;
    while (v + c != 0 && v + d != 0 && (u + a) / (v + c) == (u + b) / (v + d)) {
      const std::int64_t quotient = (u + a) / (v + c);
      a = std::exchange(c, a - quotient * c);
      b = std::exchange(d, b - quotient * d);
      u = std::exchange(v, u - quotient * v);
    }
    Digits next = b == 0 ? x % y : x * c + y * d;
    x = b == 0 ? std::move(y) : x * a + y * b;
    y = std::move(next);
  }
  return boost::multiprecision::gcd(x, y);
}

/// Splits long text in halves, as multiplication is faster than quadratic.
Digits parse_digits(std::string_view text, unsigned base) {
  if (text.size() <= 18) {
    std::uint64_t value = 0;
    for (const char digit : text) value = value * base + static_cast<unsigned>(digit - '0');
    return value;
  }
  const auto low = static_cast<unsigned>(text.size() / 2);
  const Digits high = parse_digits(text.substr(0, text.size() - low), base);
  return (base == 2 ? high << low : high * pow(Digits(base), low)) + parse_digits(text.substr(text.size() - low), base);
}

/// As the library's own, which takes seconds on the longest numbers and cannot be stopped.
std::string decimal(Digits digits) {
  constexpr std::size_t short_enough = 1 << 14;
  constexpr std::size_t group = 18;
  const Digits base = 1'000'000'000'000'000'000;
  std::vector<std::string> groups;
  for (Digits quotient, remainder; length_of(digits) > short_enough; digits.swap(quotient)) {
    if (Budget* budget = Budget::current()) budget->check();
    divide_qr(digits, base, quotient, remainder);
    groups.push_back(std::to_string(std::abs(remainder.convert_to<std::int64_t>())));
  }
  std::string text = digits.str();
  for (auto each = groups.rbegin(); each != groups.rend(); ++each) text.append(group - each->size(), '0') += *each;
  return text;
}

/// The quotient, rounded down, and the remainder.
std::pair<Integer, Integer> divide(const Integer& a, const Integer& b) {
  if (b.is_zero()) throw DomainError("division by zero");
  Integer quotient;
  Integer remainder;
  if (a.is_small() && b.is_small()) {
    quotient = a.small() / b.small();
    remainder = a.small() % b.small();
  } else if (b.is_power_of_two()) {
    quotient = a >> b.trailing_zeros();
    remainder = Integer::Big::make(*View(a) - (*View(quotient) << b.trailing_zeros()));
  } else {
    Digits q;
    Digits r;
    divide_qr(*View(a), *View(b), q, r);
    quotient = Integer::Big::make(std::move(q));
    remainder = Integer::Big::make(std::move(r));
  }
  if (remainder.sign() * b.sign() < 0) return {quotient - 1, remainder + b};
  return {quotient, remainder};
}

}  // namespace

Integer Integer::Big::make(Digits digits) {
  const std::size_t length = length_of(digits);
  if (length < 64) return digits.convert_to<std::int64_t>();
  if (length > limits::number_bits) refuse_size();
  return from_word(word_for(std::move(digits)));
}

std::int64_t Integer::big_word(std::uint64_t bits, bool is_signed) {
  return Big::word_for(is_signed ? Digits(static_cast<std::int64_t>(bits)) : Digits(bits));
}

void Integer::retain() const noexcept { Big::at(word_).owners.fetch_add(1, std::memory_order_relaxed); }

void Integer::release() const noexcept {
  const Big& big = Big::at(word_);
  if (big.owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete &big;
}

Integer Integer::parse(std::string_view text, int base) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  if (text.empty() || text.find_first_not_of(base == 2 ? "01" : "0123456789") != std::string_view::npos) {
    throw DomainError(base == 2 ? "expected the digits 0 and 1" : "expected the digits 0 to 9");
  }
  text.remove_prefix(std::min(text.find_first_not_of('0'), text.size() - 1));
  if ((text.size() - 1) * (base == 2 ? 1 : 3) > limits::number_bits) refuse_size();
  const Integer n = Big::make(parse_digits(text, static_cast<unsigned>(base)));
  return negative ? -n : n;
}

std::string Integer::to_string(int base) const {
  if (base == 10) return is_small() ? std::to_string(small()) : decimal(Big::of(*this).digits);
  std::string text = sign() < 0 ? "-" : is_zero() ? "0" : "";
  for (std::size_t i = bit_length(); i-- > 0;) text += bit(i) ? '1' : '0';
  return text;
}

double Integer::to_double() const {
  if (is_small()) return static_cast<double>(small());
  const std::size_t dropped = bit_length() - 61;
  return std::ldexp(static_cast<double>((*this >> dropped).small()), static_cast<int>(dropped));
}

std::optional<std::int64_t> Integer::big_to_int64() const {
  const Digits& digits = Big::of(*this).digits;
  using Range = std::numeric_limits<std::int64_t>;
  if (digits < Range::min() || digits > Range::max()) return std::nullopt;
  return digits.convert_to<std::int64_t>();
}

int Integer::big_sign() const { return Big::of(*this).digits.sign(); }

bool Integer::big_is_power_of_two() const { return big_sign() > 0 && trailing_zeros() + 1 == bit_length(); }

std::size_t Integer::bit_length() const {
  return is_small() ? std::bit_width(magnitude(small())) : length_of(Big::of(*this).digits);
}

std::size_t Integer::trailing_zeros() const {
  if (is_small()) return is_zero() ? 0 : std::countr_zero(magnitude(small()));
  const auto* limbs = Big::of(*this).digits.backend().limbs();
  std::size_t index = 0;
  while (limbs[index] == 0) ++index;
  return index * limb_bits + std::countr_zero(limbs[index]);
}

bool Integer::bit(std::size_t index) const {
  if (is_small()) return index < 64 && (magnitude(small()) >> index & 1) != 0;
  const auto& backend = Big::of(*this).digits.backend();
  return index / limb_bits < backend.size() && (backend.limbs()[index / limb_bits] >> index % limb_bits & 1) != 0;
}

std::uint64_t Integer::big_hash() const {
  const auto& backend = Big::of(*this).digits.backend();
  std::uint64_t hash = backend.sign() ? 1 : 2;
  for (std::size_t i = 0; i < backend.size(); ++i) hash = combine(hash, backend.limbs()[i]);
  return hash;
}

Integer Integer::big_add(const Integer& a, const Integer& b) { return Big::make(*View(a) + *View(b)); }
Integer Integer::big_subtract(const Integer& a, const Integer& b) { return Big::make(*View(a) - *View(b)); }
Integer Integer::big_xor(const Integer& a, const Integer& b) { return Big::make(*View(a) ^ *View(b)); }
int Integer::big_compare(const Integer& a, const Integer& b) { return (*View(a)).compare(*View(b)); }

Integer Integer::big_multiply(const Integer& a, const Integer& b) {
  if (a.bit_length() + b.bit_length() > limits::number_bits + 1) refuse_size();
  if (a.is_power_of_two()) return b << a.trailing_zeros();
  if (b.is_power_of_two()) return a << b.trailing_zeros();
  return Big::make(*View(a) * *View(b));
}

Integer Integer::operator<<(std::size_t bits) const {
  if (is_zero() || bits == 0) return *this;
  if (bits > limits::number_bits) refuse_size();
  if (bit_length() + bits < 62) return small() * (std::int64_t{1} << bits);
  return Big::make(*View(*this) << bits);
}

Integer Integer::operator>>(std::size_t bits) const {
  if (is_small()) return small() >> std::min<std::size_t>(bits, 63);
  if (bits >= bit_length()) return sign() < 0 ? -1 : 0;
  const Digits& digits = Big::of(*this).digits;
  return Big::make(sign() > 0 ? digits >> bits : -((-digits - 1) >> bits) - 1);
}

Integer floor_div(const Integer& a, const Integer& b) { return divide(a, b).first; }
Integer floor_mod(const Integer& a, const Integer& b) { return divide(a, b).second; }

Integer gcd(const Integer& a, const Integer& b) {
  if (a.is_small() && b.is_small()) return std::gcd(a.small(), b.small());
  if (a.is_zero() || b.is_zero()) return abs(a + b);
  const std::size_t twos = std::min(a.trailing_zeros(), b.trailing_zeros());
  Integer x = abs(a) >> a.trailing_zeros();
  Integer y = abs(b) >> b.trailing_zeros();
  if (x < y) std::swap(x, y);
  if (y == 1) return y << twos;
  // One division first brings numbers of very different lengths together.
  x = floor_mod(x, y);
  return (x.is_zero() ? y : Integer::Big::make(long_gcd(*View(y), *View(x)))) << twos;
}

Integer pow(const Integer& base, const Integer& exponent) {
  if (exponent.sign() < 0) throw DomainError("the exponent must not be negative");
  if (exponent.is_zero()) return 1;
  if (base.bit_length() <= 1) return exponent.is_odd() ? base : base * base;
  if (exponent * (base.bit_length() - 1) >= limits::number_bits) refuse_size();
  if (base.is_power_of_two()) return Integer(1) << (base.trailing_zeros() * static_cast<std::size_t>(exponent.small()));
  Integer result = 1;
  for (std::size_t i = exponent.bit_length(); i-- > 0;) {
    result *= result;
    if (exponent.bit(i)) result *= base;
  }
  return result;
}

std::strong_ordering compare_products(const Integer& a, const Integer& b, const Integer& c, const Integer& d) {
  if (a.is_small() && b.is_small() && c.is_small() && d.is_small()) {
    using Wide = platform::Int128;
    return Wide{a.small()} * b.small() <=> Wide{c.small()} * d.small();
  }
  const auto product = [](const Integer& x, const Integer& y) {
    return y.is_power_of_two() ? *View(x) << y.trailing_zeros() : *View(x) * *View(y);
  };
  return product(a, b).compare(product(c, d)) <=> 0;
}

}  // namespace cgt
