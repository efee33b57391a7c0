#pragma once

#include <cstddef>
#include <cstdint>

#include "base/hash.h"

namespace cgt {

enum class Player : std::uint8_t { left, right };

constexpr Player opponent(Player player) { return player == Player::left ? Player::right : Player::left; }

/// Who wins: Left, Right, the next player or the previous one.
enum class Outcome : std::uint8_t { L, R, N, P };

/// How one game stands to another.
enum class Order : std::uint8_t { less, equal, greater, confused };

constexpr Order order_from(bool at_most, bool at_least) {
  if (at_most) return at_least ? Order::equal : Order::less;
  return at_least ? Order::greater : Order::confused;
}

/// The outcome of G - H, from how G stands to H.
constexpr Outcome outcome_from(Order order) {
  constexpr Outcome outcomes[] = {Outcome::R, Outcome::P, Outcome::L, Outcome::N};
  return outcomes[static_cast<int>(order)];
}

/// The value of a short game: a handle that means something only to the Engine that made it. Equal values have equal
/// handles. The default is 0.
///
/// It is the game's left stop (`offset`) plus a game whose left stop is 0 (`shape`); game/offset.h and game/node.h
/// say how the two are coded. Their bits depend on the order of work, so no output may depend on them.
struct Game {
  std::uint32_t offset = 0;
  std::uint32_t shape = 0;

  static constexpr std::uint32_t small_nimbers = 1U << 24;

  /// *n for n < `small_nimbers`, which is the same handle in every Engine.
  static constexpr Game small_nimber(std::uint32_t n) { return {0, n}; }
  constexpr bool is_small_nimber() const { return offset == 0 && shape < small_nimbers; }
  constexpr std::uint32_t as_small_nimber() const { return shape; }

  constexpr bool is_zero() const { return bits() == 0; }
  constexpr bool is_number() const { return shape == 0; }

  /// For tables. No Game has all its bits set.
  constexpr std::uint64_t bits() const { return std::uint64_t{shape} << 32 | offset; }
  static constexpr Game from_bits(std::uint64_t bits) {
    return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
  }

  friend constexpr bool operator==(Game g, Game h) { return g.bits() == h.bits(); }

  struct Hash {
    std::size_t operator()(Game g) const noexcept { return mix(g.bits()); }
  };
};

}  // namespace cgt
