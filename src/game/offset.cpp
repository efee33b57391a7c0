#include "game/offset.h"

#include <bit>
#include <limits>

namespace cgt {
namespace {

constexpr Offset tag_mask = 3;
constexpr Offset integer_tag = 1;
constexpr Offset table_tag = 3;

/// The simplest of the fixed-point values from `low` to `high`, both included.
std::int64_t simplest_fixed(std::int64_t low, std::int64_t high) {
  if (high < 0) return -simplest_fixed(-high, -low);
  if (low <= 0) return 0;
  const std::int64_t whole = (low + Offsets::one - 1) / Offsets::one * Offsets::one;
  if (whole <= high) return whole;
  // The one with the most trailing zeros.
  return high & -static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>((low - 1) ^ high)));
}

}  // namespace

Offset Offsets::encode(const Rational& x) {
  if (x.numerator().is_small() && x.denominator().is_small() && x.denominator().small() < one) {
    const std::int64_t top = x.numerator().small();
    std::int32_t code = 0;
    if (!__builtin_mul_overflow(top, one >> std::countr_zero<std::uint64_t>(x.denominator().small()), &code)) {
      return static_cast<Offset>(code);
    }
    if (x.is_integer() && !__builtin_mul_overflow(top, 4, &code)) return static_cast<Offset>(code) | integer_tag;
  }
  return table_.intern(
      x.hash(), [&](Offset code) { return numbers_[code >> 2] == x; },
      [&] { return numbers_.push(x) << 2 | table_tag; });
}

Rational Offsets::decode(Offset a) const {
  if (is_fixed(a)) return a % one == 0 ? Rational(fixed(a) >> point) : Rational::dyadic(fixed(a), point);
  return (a & tag_mask) == integer_tag ? Rational(fixed(a) >> 2) : numbers_[a >> 2];
}

Offset Offsets::add_slowly(Offset a, Offset b) { return a == 0 ? b : b == 0 ? a : encode(decode(a) + decode(b)); }

Offset Offsets::subtract_slowly(Offset a, Offset b) { return b == 0 ? a : a == b ? 0 : encode(decode(a) - decode(b)); }

bool Offsets::less_slowly(Offset a, Offset b) const { return a != b && decode(a) < decode(b); }

Offset Offsets::simplest(std::optional<End> low, std::optional<End> high) {
  if (is_fixed((low ? low->value : 0) | (high ? high->value : 0))) {
    // Codes are even, so the odd values stand for whatever lies between two of them.
    constexpr std::int64_t far = std::int64_t{1} << 40;
    const std::int64_t x = simplest_fixed(low ? std::int64_t{fixed(low->value)} + (low->included ? 0 : 1) : -far,
                                          high ? std::int64_t{fixed(high->value)} - (high->included ? 0 : 1) : far);
    const bool has_code = x % 2 == 0 && x == static_cast<std::int32_t>(x);
    return has_code ? static_cast<Offset>(x) : encode(Rational::dyadic(x, point));
  }
  const auto bound = [&](std::optional<End> end) {
    return end ? std::optional(Bound{decode(end->value), end->included}) : std::nullopt;
  };
  return encode(*simplest_in(bound(low), bound(high)));
}

}  // namespace cgt
