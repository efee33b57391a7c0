// Clobber: a stone moves onto a neighbouring stone of the other colour, which is removed.

#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

struct Clobber final : BoardRules<Clobber, 2> {
  Clobber() : BoardRules(Symmetry::colours, {.all_small = true, .small_weight = 6, .look_ahead_weight = 10}) {}

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 2>& board, Player player, States& results) {
    const std::size_t own = plane_of(player);
    for_each_cell(board[own] & at.neighbours(board[1 - own]), [&](const Bits& from) {
      for_each_cell(at.neighbours(from) & board[1 - own], [&](const Bits& to) {
        Planes<Bits, 2> after = board;
        after[own] ^= from | to;
        after[1 - own] ^= to;
        add_board(results, at.shape(), after);
      });
    });
  }

  /// An empty cell is never filled again, so groups of stones stay apart.
  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 2>& board, Calculator& /*calc*/) {
    return orthogonal_links<Bits>(at, board[0] & at.neighbours(board[1]), board[0] | board[1]);
  }

  std::size_t known_weight(State part) const override { return Shape::of(part).is_line() ? 18 : 8; }

  /// The players always have equally many moves. A stone with a friend beside it has moves to come.
  Estimate estimate(State state, States& /*scratch*/) const override {
    if (state.size() == 3 && platform::has_popcount()) return estimate_with_popcount(state);
    return on_board<2>(state, [](const auto& at, const auto& board) { return count_stones(at, board); });
  }

  CGT_WITH_POPCOUNT static Estimate estimate_with_popcount(State state) {
    return count_stones(Geometry<Word>(Shape::of(state)), read_planes<Word, 2>(state));
  }

  template <typename Bits>
  static Estimate count_stones(const Geometry<Bits>& at, const Planes<Bits, 2>& board) {
    Estimate estimate;
    const auto strength = [&](const Bits& own, const Bits& other) {
      const Bits front = own & at.neighbours(other);
      const Bits live = own & (front | at.neighbours(front));
      estimate.breadth += 15 * count(live);
      return 10 * (count(at.pairs(Axis::horizontal, live)) + count(at.pairs(Axis::vertical, live)));
    };
    estimate.advantage = strength(board[0], board[1]) - strength(board[1], board[0]);
    for (const Axis axis : axes) {
      estimate.breadth += 10 * count((board[0] & at.back(axis, board[1])) | (board[1] & at.back(axis, board[0])));
    }
    return estimate;
  }
};

}  // namespace

Form clobber(Calculator& calc, Data arguments) {
  static const Clobber rules;
  static const BoardGame game = two_colour_game("clobber", "Clobber", rules, "xo");
  return board_form(calc, game, read_board(arguments[0], black_and_white));
}

}  // namespace cgt::rules
