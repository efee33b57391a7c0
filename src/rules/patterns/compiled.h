#pragma once

// Rules in terms of bit planes. Only a letter that some rule looks for has a plane.

#include <compare>
#include <cstdint>
#include <vector>

#include "rules/patterns/patterns.h"

namespace cgt::rules {

/// Where a letter that no rule looks for lies, if no rule can write over it either.
inline constexpr std::uint32_t no_plane = UINT32_MAX;
/// Before a move, any letter; after it, the same letter.
inline constexpr std::uint32_t any_plane = UINT32_MAX - 1;

struct PlaneRule {
  struct Cell {
    std::uint32_t row = 0;
    std::uint32_t column = 0;
    std::uint32_t before = any_plane;
    std::uint32_t after = any_plane;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
    auto operator<=>(const Cell&) const = default;
    bool is_written() const { return after != any_plane; }
  };

  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
  /// Those that it reads or writes, row by row. There is at least one.
  std::vector<Cell> cells;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
  auto operator<=>(const PlaneRule&) const = default;
  PlaneRule turned(Turn turn) const;
};

struct CompiledPatterns {
  explicit CompiledPatterns(const Patterns& patterns);

  std::uint32_t plane_of(char32_t letter) const;
  const std::vector<PlaneRule>& of(Player player) const { return sides[static_cast<int>(player)]; }

  /// Of the first planes, in rising order.
  std::u32string letters;
  /// One more than that if a rule writes over any letter: the last then holds all the others.
  std::uint32_t planes = 0;
  /// Each is sorted, with no repeats.
  std::array<std::vector<PlaneRule>, 2> sides;
};

}  // namespace cgt::rules
