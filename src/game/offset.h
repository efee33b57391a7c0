#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "base/platform/compiler.h"
#include "game/arena.h"
#include "game/intern_table.h"
#include "game/rational.h"

namespace cgt {

/// A dyadic number in 32 bits. Each number has one code, the first of these that can hold it:
///
///   ...0   fixed point: the code, signed, is the number times `Offsets::one`
///   ..01   coarse fixed point: 30 bits, signed, that count sixteenths
///   ..11   an index into the Engine's table of other numbers
using Offset = std::uint32_t;

/// Codes numbers, and does arithmetic on the codes.
class Offsets {
 public:
  static constexpr unsigned point = 15;
  static constexpr std::int32_t one = 1 << point;

  static constexpr bool is_fixed(Offset a) { return (a & 1) == 0; }
  static constexpr bool is_coarse(Offset a) { return (a & 3) == 1; }
  static constexpr std::int32_t fixed(Offset a) { return static_cast<std::int32_t>(a); }

  /// `x` must be dyadic.
  Offset encode(const Rational& x);
  Rational decode(Offset a) const;

  Offset add(Offset a, Offset b) {
    std::int32_t sum = 0;
    if (is_fixed(a | b) && platform::checked_add(fixed(a), fixed(b), sum)) [[likely]] {
      return static_cast<Offset>(sum);
    }
    return add_slowly(a, b);
  }

  Offset subtract(Offset a, Offset b) {
    std::int32_t difference = 0;
    if (is_fixed(a | b) && platform::checked_subtract(fixed(a), fixed(b), difference)) [[likely]] {
      return static_cast<Offset>(difference);
    }
    return subtract_slowly(a, b);
  }

  bool less(Offset a, Offset b) const {
    if (is_fixed(a | b)) [[likely]] {
      return fixed(a) < fixed(b);
    }
    return less_slowly(a, b);
  }

  bool is_integer(Offset a) const { return is_fixed(a) ? a % one == 0 : decode(a).is_integer(); }

  /// One end of an interval.
  struct End {
    Offset value = 0;
    bool included = false;
  };

  /// The simplest number of an interval that is not empty. A missing end is infinite.
  Offset simplest(std::optional<End> low, std::optional<End> high);

 private:
  /// The code of `units` / `one`.
  Offset encode_units(std::int64_t units);
  Offset encode_in_table(const Rational& x);
  Offset add_slowly(Offset a, Offset b);
  Offset subtract_slowly(Offset a, Offset b);
  bool less_slowly(Offset a, Offset b) const;

  Pool<Rational> numbers_;
  InternTable table_;
};

}  // namespace cgt
