#pragma once

// The signs of each style, and the text of what has no parts: numbers, ups, nimbers and positions.

#include <limits>
#include <string>
#include <string_view>

#include "game/datum.h"
#include "notation/notation.h"

namespace cgt {

inline constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();

struct Signs {
  std::string_view open;
  std::string_view close;
  std::string_view bars[4];  ///< Runs of one to four, as they stand in a value.
  std::string_view wide_bar;
  std::string_view star;
  std::string_view arrow[2];  ///< By Player, as are the next two.
  std::string_view double_arrow[2];
  std::string_view tiny[2];  ///< In ASCII these are the names of built-ins.
  std::string_view tiny_open;
  std::string_view tiny_close;
  std::string_view plus_minus;
  std::string_view times;
};

const Signs& signs_of(Style style);

/// Cuts out the middle of an integer that has more than `digits` digits.
Printed integer_text(const Integer& n, std::size_t digits);
Printed fraction_text(const Rational& x, Style style, std::size_t digits);

/// `*`, `*3`; empty for 0.
Printed nimber_text(const Integer& n, Style style, std::size_t digits);
/// `^`, `vv`, `^3`; empty for 0.
Printed ups_text(const Integer& count, Style style, std::size_t digits);
/// `^<3>` for Left, and `v<3>` for Right.
std::string up_nth_text(Player player, std::size_t n, Style style);
/// `^[3]` for Left, and `v[3]` for Right.
std::string up_sum_text(Player player, std::size_t n, Style style);

/// `snort(path(3), [1], [])`.
Printed description_text(const Datum& datum, Notation notation = {});

}  // namespace cgt
