#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "game/game.h"
#include "game/profile.h"

namespace cgt {

/// A value whose left stop is 0, in 32 bits. Each value has one code, the first of these that can hold it:
///
///   00...   n·↑ + *m, with n in 6 bits, signed, and m in 24
///   01...   an index into the Engine's table of larger n·↑ + *m
///   1....   the index of a Node in the arena
using Shape = std::uint32_t;

namespace shapes {

inline constexpr Shape node_tag = 1U << 31;
inline constexpr Shape table_tag = 1U << 30;
inline constexpr int most_ups = 31;

constexpr bool is_node(Shape shape) { return shape >= node_tag; }
constexpr bool is_direct(Shape shape) { return shape < table_tag; }
constexpr Shape direct(int ups, std::uint32_t nimber) { return (static_cast<Shape>(ups) & 63) << 24 | nimber; }
constexpr int ups(Shape shape) { return static_cast<std::int32_t>(shape << 2) >> 26; }
constexpr std::uint32_t nimber(Shape shape) { return shape % Game::small_nimbers; }

}  // namespace shapes

/// ups·↑ + *nimber.
struct UpStar {
  Integer ups;
  Integer nimber;
  bool operator==(const UpStar&) const = default;
};

/// A canonical form with left stop 0. Its options follow it in memory, Left's and then Right's, each side in the order
/// of its bits.
struct alignas(8) Node {
  Landmarks at_most = 0;
  Landmarks at_least = 0;
  Offset right_stop = 0;
  mutable std::atomic<Shape> negative{0};  ///< The shape of its negative, or 0 until that is known.
  std::uint32_t left_count = 0;
  std::uint32_t right_count : 31 = 0;
  std::uint32_t all_small : 1 = 0;

  std::span<const Game> left() const { return {reinterpret_cast<const Game*>(this + 1), left_count}; }
  std::span<const Game> right() const { return {left().data() + left_count, right_count}; }
  std::span<const Game> options(Player player) const { return player == Player::left ? left() : right(); }
};

}  // namespace cgt
