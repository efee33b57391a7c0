#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/hash.h"
#include "base/platform/compiler.h"

namespace cgt {

/// A whole number of any size up to `limits::number_bits`; a result past that throws LimitError. It is one machine
/// word, which holds the number itself or points to immutable digits that threads may share.
class Integer {
 public:
  Integer() = default;
  template <std::integral T>
  Integer(T value)
      : word_(fits(value) ? static_cast<std::int64_t>(value) * 2
                          : big_word(static_cast<std::uint64_t>(value), std::signed_integral<T>)) {}
  Integer(const Integer& other) : word_(other.word_) {
    if (!is_small()) retain();
  }
  Integer(Integer&& other) noexcept : word_(std::exchange(other.word_, 0)) {}
  Integer& operator=(Integer other) noexcept {
    std::swap(word_, other.word_);
    return *this;
  }
  ~Integer() {
    if (!is_small()) release();
  }

  /// Digits in base 2 or 10, after an optional `-`. Anything else throws DomainError.
  static Integer parse(std::string_view text, int base = 10);
  std::string to_string(int base = 10) const;

  /// Whether it lies in [-2^62, 2^62), where `small` is its value.
  bool is_small() const { return (word_ & 1) == 0; }
  std::int64_t small() const { return word_ >> 1; }
  std::optional<std::int64_t> to_int64() const { return is_small() ? small() : big_to_int64(); }
  /// Infinite if it is too large.
  double to_double() const;

  int sign() const { return is_small() ? static_cast<int>(word_ > 0) - static_cast<int>(word_ < 0) : big_sign(); }
  bool is_zero() const { return word_ == 0; }
  bool is_odd() const { return is_small() ? (word_ & 2) != 0 : bit(0); }
  bool is_power_of_two() const { return is_small() ? word_ > 0 && (word_ & (word_ - 1)) == 0 : big_is_power_of_two(); }
  /// These three look at the absolute value. Zero has no bits and no trailing zeros.
  std::size_t bit_length() const;
  std::size_t trailing_zeros() const;
  bool bit(std::size_t index) const;
  /// Depends on the value alone.
  std::uint64_t hash() const { return is_small() ? mix(static_cast<std::uint64_t>(word_)) : big_hash(); }

  friend Integer operator+(const Integer& a, const Integer& b) {
    std::int64_t word = 0;
    return both_small(a, b) && platform::checked_add(a.word_, b.word_, word) ? from_word(word) : big_add(a, b);
  }
  friend Integer operator-(const Integer& a, const Integer& b) {
    std::int64_t word = 0;
    return both_small(a, b) && platform::checked_subtract(a.word_, b.word_, word) ? from_word(word)
                                                                                  : big_subtract(a, b);
  }
  friend Integer operator*(const Integer& a, const Integer& b) {
    std::int64_t word = 0;
    return both_small(a, b) && platform::checked_multiply(a.word_, b.small(), word) ? from_word(word)
                                                                                    : big_multiply(a, b);
  }
  /// The nim-sum. Neither may be negative.
  friend Integer operator^(const Integer& a, const Integer& b) {
    return both_small(a, b) ? from_word(a.word_ ^ b.word_) : big_xor(a, b);
  }
  Integer operator-() const { return Integer() - *this; }
  Integer operator<<(std::size_t bits) const;
  /// Rounds down.
  Integer operator>>(std::size_t bits) const;
  Integer& operator+=(const Integer& other) { return *this = *this + other; }
  Integer& operator-=(const Integer& other) { return *this = *this - other; }
  Integer& operator*=(const Integer& other) { return *this = *this * other; }
  Integer& operator++() { return *this += 1; }
  Integer& operator--() { return *this -= 1; }

  friend bool operator==(const Integer& a, const Integer& b) {
    return a.word_ == b.word_ || ((a.word_ & b.word_ & 1) != 0 && big_compare(a, b) == 0);
  }
  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
    return both_small(a, b) ? a.word_ <=> b.word_ : big_compare(a, b) <=> 0;
  }

  struct Hash {
    std::size_t operator()(const Integer& n) const noexcept { return n.hash(); }
  };

  /// The large representation, known only to integer.cpp.
  struct Big;

 private:
  template <std::integral T>
  static constexpr bool fits(T value) {
    constexpr std::int64_t bound = std::int64_t{1} << 62;
    if constexpr (sizeof(T) < sizeof(std::int64_t)) {
      return true;
    } else {
      return std::cmp_greater_equal(value, -bound) && std::cmp_less(value, bound);
    }
  }
  static bool both_small(const Integer& a, const Integer& b) { return ((a.word_ | b.word_) & 1) == 0; }
  static Integer from_word(std::int64_t word) {
    Integer n;
    n.word_ = word;
    return n;
  }

  static std::int64_t big_word(std::uint64_t bits, bool is_signed);
  void retain() const noexcept;
  void release() const noexcept;
  std::optional<std::int64_t> big_to_int64() const;
  int big_sign() const;
  bool big_is_power_of_two() const;
  std::uint64_t big_hash() const;
  static Integer big_add(const Integer& a, const Integer& b);
  static Integer big_subtract(const Integer& a, const Integer& b);
  static Integer big_multiply(const Integer& a, const Integer& b);
  static Integer big_xor(const Integer& a, const Integer& b);
  static int big_compare(const Integer& a, const Integer& b);

  std::int64_t word_ = 0;  ///< Twice the value, or an address plus one.
};

inline Integer abs(const Integer& n) { return n.sign() < 0 ? -n : n; }

/// The quotient rounds down, so the remainder has the sign of `b`. A `b` of zero throws DomainError.
Integer floor_div(const Integer& a, const Integer& b);
Integer floor_mod(const Integer& a, const Integer& b);

/// Never negative.
Integer gcd(const Integer& a, const Integer& b);

/// The exponent must not be negative. 0^0 is 1.
Integer pow(const Integer& base, const Integer& exponent);

/// Compares a * b with c * d, however large the products are.
std::strong_ordering compare_products(const Integer& a, const Integer& b, const Integer& c, const Integer& d);

}  // namespace cgt
