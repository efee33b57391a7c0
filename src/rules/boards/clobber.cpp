// Clobber: a stone moves onto a neighbouring stone of the other colour, which is removed.

#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

struct Clobber final : BoardRules<Clobber, 2> {
  Clobber() : BoardRules(Symmetry::colours, {.all_small = true, .small_weight = 6}) {}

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

  /// The players always have equally many moves. A stone with a friend beside it has moves to come.
  Estimate estimate(State state, States& /*scratch*/) const override {
    return on_board<2>(state, [](const auto& at, const auto& board) {
      Estimate estimate;
      for (const Axis axis : axes) {
        estimate.advantage += count(at.pairs(axis, board[0])) - count(at.pairs(axis, board[1]));
        estimate.breadth += count((board[0] & at.back(axis, board[1])) | (board[1] & at.back(axis, board[0])));
      }
      return estimate;
    });
  }
};

}  // namespace

Form clobber(Calculator& calc, Data arguments) {
  static const Clobber rules;
  static const BoardGame game = two_colour_game("clobber", "Clobber", rules, "xo");
  return board_form(calc, game, read_board(arguments[0], black_and_white));
}

}  // namespace cgt::rules
