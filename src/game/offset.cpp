#include "game/offset.h"

#include <bit>
#include <limits>
#include <utility>

#include "base/platform/compiler.h"

namespace cgt {
namespace {

constexpr Offset coarse_tag = 1;
constexpr Offset table_tag = 3;
/// The units in a sixteenth.
constexpr std::int64_t coarse_step = Offsets::one / 16;

bool is_in_table(Offset a) { return (a & table_tag) == table_tag; }

/// The number times `Offsets::one`, for a code that is not in the table.
std::int64_t units_of(Offset a) {
  return Offsets::is_fixed(a) ? Offsets::fixed(a) : (Offsets::fixed(a) >> 2) * coarse_step;
}

std::optional<Offset> direct_code(std::int64_t units) {
  if (units % 2 == 0 && std::in_range<std::int32_t>(units)) return static_cast<Offset>(units);
  std::int32_t code = 0;
  if (units % coarse_step != 0 || !platform::checked_multiply(units / coarse_step, 4, code)) return std::nullopt;
  return static_cast<Offset>(code) | coarse_tag;
}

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
    const std::int64_t step = one >> std::countr_zero<std::uint64_t>(x.denominator().small());
    if (std::int64_t units = 0; platform::checked_multiply(x.numerator().small(), step, units)) {
      if (const std::optional<Offset> code = direct_code(units)) return *code;
    }
  }
  return encode_in_table(x);
}

Offset Offsets::encode_units(std::int64_t units) {
  const std::optional<Offset> code = direct_code(units);
  return code ? *code : encode_in_table(Rational::dyadic(units, point));
}

Offset Offsets::encode_in_table(const Rational& x) {
  return table_.intern(
      x.hash(), [&](Offset code) { return numbers_[code >> 2] == x; },
      [&] { return numbers_.push(x) << 2 | table_tag; });
}

Rational Offsets::decode(Offset a) const {
  if (is_in_table(a)) return numbers_[a >> 2];
  const std::int64_t units = units_of(a);
  return units % one == 0 ? Rational(units >> point) : Rational::dyadic(units, point);
}

Offset Offsets::add_slowly(Offset a, Offset b) {
  if (!is_in_table(a) && !is_in_table(b)) return encode_units(units_of(a) + units_of(b));
  return a == 0 ? b : b == 0 ? a : encode(decode(a) + decode(b));
}

Offset Offsets::subtract_slowly(Offset a, Offset b) {
  if (!is_in_table(a) && !is_in_table(b)) return encode_units(units_of(a) - units_of(b));
  return b == 0 ? a : a == b ? 0 : encode(decode(a) - decode(b));
}

bool Offsets::less_slowly(Offset a, Offset b) const {
  if (!is_in_table(a) && !is_in_table(b)) return units_of(a) < units_of(b);
  return a != b && decode(a) < decode(b);
}

Offset Offsets::simplest(std::optional<End> low, std::optional<End> high) {
  if (!(low && is_in_table(low->value)) && !(high && is_in_table(high->value))) {
    // The ends are even in units, so the odd values stand for whatever lies between two of them.
    constexpr std::int64_t far = std::int64_t{1} << 50;
    return encode_units(simplest_fixed(low ? units_of(low->value) + (low->included ? 0 : 1) : -far,
                                       high ? units_of(high->value) - (high->included ? 0 : 1) : far));
  }
  const auto bound = [&](std::optional<End> end) {
    return end ? std::optional(Bound{decode(end->value), end->included}) : std::nullopt;
  };
  return encode(*simplest_in(bound(low), bound(high)));
}

}  // namespace cgt
