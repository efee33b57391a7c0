#pragma once

#include "rules/boards/split.h"
#include "rules/solver/rules.h"

namespace cgt::rules {

/// Calls `visit(geometry, planes)` with the narrowest type that holds the board.
template <std::size_t N, typename Visit>
auto on_board(State state, Visit visit) {
  const Shape shape = Shape::of(state);
  if (state.size() == 1 + N) return visit(Geometry<Word>(shape), read_planes<Word, N>(state));
  if (state.size() == 1 + 2 * N) return visit(Geometry<DoubleWord>(shape), read_planes<DoubleWord, N>(state));
  return visit(Geometry<WideBits>(shape), read_planes<WideBits, N>(state));
}

/// The Rules of a game on a board of N planes. `Ruleset` derives from this, and has two templates over `Bits`:
///
///     static void play(const Geometry<Bits>&, const Planes<Bits, N>&, Player, States& results);
///     static Links<Bits> links(const Geometry<Bits>&, const Planes<Bits, N>&, Calculator&);
template <typename Ruleset, std::size_t N>
class BoardRules : public Rules {
 public:
  BoardRules(Symmetry symmetry, const Traits& traits) : Rules(traits), symmetry_(symmetry) {}

  void moves(State state, Player player, States& results) const override {
    on_board<N>(state, [&](const auto& at, const auto& planes) { Ruleset::play(at, planes, player, results); });
  }

  void split(State state, States& parts) const override {
    on_board<N>(state, [&](const auto& at, const auto& planes) {
      split_board(at.shape(), planes, Ruleset::links(at, planes, parts.calc()), symmetry_, parts);
    });
  }

 private:
  Symmetry symmetry_;
};

/// In a game of two colours, the plane of the player's pieces; any third plane is the empty cells.
constexpr std::size_t plane_of(Player player) { return player == Player::left ? 0 : 1; }
inline constexpr std::size_t empty_plane = 2;

/// The least set that holds `set` and all that `grow` adds to it.
template <typename Bits, typename Grow>
Bits closure(Calculator& calc, Bits set, Grow grow) {
  for (;;) {
    if constexpr (std::is_same_v<Bits, WideBits>) calc.poll();
    const Bits added = without<Bits>(grow(set), set);
    if (!any(added)) return set;
    set |= added;
  }
}

}  // namespace cgt::rules
