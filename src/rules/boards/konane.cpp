// Kōnane: a stone jumps over a neighbour of the other colour, which is removed, and may jump on in a straight line.

#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

struct Konane final : BoardRules<Konane, 3> {
  Konane() : BoardRules(Symmetry::colours, {.small_weight = 12}) {}

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, States& results) {
    const std::size_t own = plane_of(player);
    for (const Axis axis : axes) {
      for (const bool forwards : {false, true}) {
        const Bits prey = board[1 - own] & at.step(axis, !forwards, board[empty_plane]);
        for_each_cell(board[own] & at.step(axis, !forwards, prey), [&](Bits from) {
          Planes<Bits, 3> after = board;
          for (Bits over = at.step(axis, forwards, from); any(over & prey); over = at.step(axis, forwards, from)) {
            const Bits to = at.step(axis, forwards, over);
            after[own] ^= from | to;
            after[1 - own] ^= over;
            after[empty_plane] ^= from | over | to;
            add_board(results, at.shape(), after);
            from = to;
          }
        });
      }
    }
  }

  /// Groups that are apart may yet meet. So this finds every cell that each colour might ever hold, and links the
  /// three cells of every jump that those allow.
  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Calculator& calc) {
    const Bits open = board[0] | board[1] | board[empty_plane];
    const auto landings = [&](const Bits& jumpers, const Bits& jumped) {
      Bits cells{};
      for (const Axis axis : axes) {
        cells |= at.forward(axis, at.forward(axis, jumpers) & jumped) | at.back(axis, at.back(axis, jumpers) & jumped);
      }
      return cells & open;
    };
    Bits white = board[1];
    const Bits black = closure(calc, board[0], [&](const Bits& so_far) {
      white = closure(calc, white, [&](const Bits& cells) { return landings(cells, so_far); });
      return landings(so_far, white);
    });
    const auto linked = [&](Axis axis) {
      const Bits middles = ((black & at.beside(axis, white)) | (white & at.beside(axis, black))) &
                           at.forward(axis, open) & at.back(axis, open);
      return middles | at.back(axis, middles);
    };
    const Bits seeds = (landings(board[0], board[1]) | landings(board[1], board[0])) & board[empty_plane];
    return {seeds, linked(Axis::horizontal), linked(Axis::vertical)};
  }

  Estimate estimate(State state, States& /*scratch*/) const override {
    if (state.size() == 4 && platform::has_popcount()) return estimate_with_popcount(state);
    return on_board<3>(state, [](const auto& at, const auto& board) { return count_jumps(at, board); });
  }

  CGT_WITH_POPCOUNT static Estimate estimate_with_popcount(State state) {
    return count_jumps(Geometry<Word>(Shape::of(state)), read_planes<Word, 3>(state));
  }

  template <typename Bits>
  static Estimate count_jumps(const Geometry<Bits>& at, const Planes<Bits, 3>& board) {
    std::array<int, 2> jumps{};
    for (const std::size_t own : {0, 1}) {
      for (const Axis axis : axes) {
        for (const bool forwards : {false, true}) {
          jumps[own] +=
              count(board[own] & at.step(axis, forwards, board[1 - own] & at.step(axis, forwards, board[empty_plane])));
        }
      }
    }
    return {.advantage = 16 * (jumps[0] - jumps[1]), .breadth = 12 * (jumps[0] + jumps[1])};
  }
};

}  // namespace

Form konane(Calculator& calc, Data arguments) {
  static const Konane rules;
  static const BoardGame game = two_colour_game("konane", "Kōnane", rules, "xo.");
  return board_form(calc, game, read_board(arguments[0], black_and_white));
}

}  // namespace cgt::rules
