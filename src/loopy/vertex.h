#pragma once

// The vertices that an Engine keeps. They are the sides of loopy games: short games, stoppers in their simplest form,
// and the graphs of sides that are no stoppers.

#include <compare>
#include <cstdint>
#include <optional>
#include <span>

#include "game/engine.h"
#include "game/game.h"

namespace cgt::loopy {

inline constexpr Player players[] = {Player::left, Player::right};

/// A handle to a vertex in an Engine or, if it is local, the index of one in a Graph. Equal stoppers in an Engine have
/// equal handles. The default is 0. No output may depend on the bits.
struct Vertex {
  static constexpr std::uint32_t local_tag = 1U << 31;

  std::uint32_t id = 0;

  static constexpr Vertex local(std::size_t index) { return {local_tag | static_cast<std::uint32_t>(index)}; }
  constexpr bool is_local() const { return id >= local_tag; }
  constexpr std::uint32_t index() const { return id - local_tag; }

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
  auto operator<=>(const Vertex&) const = default;
};

/// {pass | } and its negative, which are the same handles in every Engine.
inline constexpr Vertex on{1};
inline constexpr Vertex off{2};

/// Two vertices as the key of a table.
constexpr std::uint64_t pair_key(Vertex g, Vertex h) { return std::uint64_t{g.id} << 32 | h.id; }
constexpr Vertex first_of(std::uint64_t key) { return {static_cast<std::uint32_t>(key >> 32)}; }
constexpr Vertex second_of(std::uint64_t key) { return {static_cast<std::uint32_t>(key)}; }

Vertex vertex_of(Calculator& calc, Game g);
std::optional<Game> as_short(Calculator& calc, Vertex g);
bool is_number(Calculator& calc, Vertex g);
/// Whether no follower lies on a cycle of alternating moves.
bool is_stopper(Calculator& calc, Vertex g);
/// Whether the only cycles among its followers are passes.
bool is_plumtree(Calculator& calc, Vertex g);
/// Whether a move of the player's lies on a cycle among its followers.
bool has_cycle_for(Calculator& calc, Vertex g, Player player);
/// Whether it lies on a cycle that is longer than a pass.
bool is_on_long_cycle(Calculator& calc, Vertex g);

/// By rising handle. They last as long as the Engine.
std::span<const Vertex> options(Calculator& calc, Vertex g, Player player);

/// A total order that depends on the games alone, for output. Short games come first.
std::strong_ordering listing_order(Calculator& calc, Vertex g, Vertex h);

}  // namespace cgt::loopy
