#pragma once

// Bounds on a Domineering position from counts of moves, after Breuker, Uiterwijk and van den Herik, and Bullock.
//
// A player who is sure of m moves when going second, while the other can fit at most n dominoes around them, wins the
// position less m - n free moves going second: it is worth at least m - n to that player.

#include <algorithm>

#include "rules/boards/board.h"
#include "rules/solver/rules.h"

namespace cgt::rules {

template <typename Bits>
class DominoCount {
 public:
  /// For the player who places along `axis`.
  DominoCount(const Geometry<Bits>& at, const Bits& empty, Axis axis)
      : at_(at), axis_(axis), empty_(empty), sheltered_(without(empty, at.beside(across(axis), empty))) {
    fitting = count(pack(empty_));
    const Bits safe_places = pack(sheltered_);
    safe = count(safe_places);
    uncovered_ = without(empty_, cells_of(safe_places));
  }

  /// The least that the position is worth to this player, if the other has room for `others_fitting` dominoes.
  int guarantee(int others_fitting) {
    const Bits protective = cover_protective_areas();
    // An area of two cells is vulnerable. One domino can spoil two that touch, but only one that stands alone.
    const Bits places = pack(uncovered_);
    const Bits cells = cells_of(places);
    const Bits touching = starts_touching(places, at_.beside(across(axis_), cells | protective));
    const Bits half_sheltered = starts_touching(places, sheltered_);
    const int squares = count(protective) / 4;
    const int crowded = count(touching) + 2 * (squares % 2);
    const int lone = count(without(places, touching));
    const int spare = crowded % 3 != 0 && lone % 2 != 0 ? 1 : 0;
    const int sure = safe + squares / 2 * 2 + crowded / 3 + lone / 2 + spare;

    // The other player never gets a sheltered cell: not one outside the areas, nor one in an area that goes unplayed.
    // This player takes the areas without such a cell first.
    const int crowded_half = count(half_sheltered & touching);
    const int lone_half = count(without(half_sheltered, touching));
    const int played = crowded / 3 - (crowded - crowded_half) / 3 + lone / 2 - (lone - lone_half) / 2 + spare;
    const int wasted = count(without(uncovered_, cells) & sheltered_) + std::max(0, crowded_half + lone_half - played);
    return sure - std::min(others_fitting, (count(empty_) - 2 * sure - wasted) / 2);
  }

  /// The most dominoes that fit, and the most that fit where the other player can never reach.
  int fitting = 0;
  int safe = 0;

  /// A guess at the player's prospects. The weights are those that made the search smallest on boards of 45 to 56
  /// cells.
  int promise() const { return 8 * fitting + 10 * safe + 7 * count(at_.pairs(axis_, empty_)); }

 private:
  /// The first cells of as many dominoes as fit in a set.
  Bits pack(const Bits& cells) const { return disjoint(at_.pairs(axis_, cells)); }

  /// Every other cell of each run.
  Bits disjoint(Bits starts) const {
    Bits chosen{};
    while (any(starts)) {
      const Bits first = without(starts, at_.forward(axis_, starts));
      chosen |= first;
      starts = without(starts, cells_of(first));
    }
    return chosen;
  }

  Bits cells_of(const Bits& starts) const { return starts | at_.forward(axis_, starts); }
  Bits starts_touching(const Bits& starts, const Bits& cells) const {
    return starts & (cells | at_.back(axis_, cells));
  }

  /// A square of four cells against a wall is protective: a domino in its outer half makes the inner half safe. No
  /// two may touch, so that one domino spoils at most one. Returns their cells.
  Bits cover_protective_areas() {
    const Axis side = across(axis_);
    Bits covered{};
    for (const bool outwards : {true, false}) {
      const Bits free = without(uncovered_, at_.beside(side, covered));
      const Bits inner = without(free, at_.step(side, outwards, empty_)) & at_.step(side, !outwards, free);
      const Bits inner_cells = cells_of(pack(inner));
      const Bits cells = inner_cells | at_.step(side, outwards, inner_cells);
      covered |= cells;
      uncovered_ = without(uncovered_, cells);
    }
    return covered;
  }

  const Geometry<Bits>& at_;
  Axis axis_;
  Bits empty_;
  Bits sheltered_;  ///< The cells that the other player cannot cover.
  Bits uncovered_{};
};

template <typename Bits>
Estimate estimate_domineering(const Geometry<Bits>& at, const Bits& empty) {
  DominoCount<Bits> left(at, empty, Axis::vertical);
  DominoCount<Bits> right(at, empty, Axis::horizontal);
  const int low = left.guarantee(right.fitting);
  const int high = -right.guarantee(left.fitting);
  return {low, high, left.promise() - right.promise() + 2 * (low + high), 0};
}

}  // namespace cgt::rules
