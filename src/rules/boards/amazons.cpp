// Amazons: a piece moves as a chess queen, and then shoots an arrow in the same way, which leaves a wall.

#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

/// The empty cells that a queen's move reaches.
template <typename Bits>
Bits queen_moves(const Geometry<Bits>& at, const Bits& from, const Bits& empty) {
  Bits reached{};
  const auto slide = [&](auto step) {
    for (Bits cells = step(from) & empty; any(cells); cells = step(cells) & empty) reached |= cells;
  };
  for (const bool forwards : {false, true}) {
    const auto vertically = [&](const Bits& cells) { return at.step(Axis::vertical, forwards, cells); };
    slide([&](const Bits& cells) { return at.step(Axis::horizontal, forwards, cells); });
    slide(vertically);
    slide([&](const Bits& cells) { return vertically(at.east(cells)); });
    slide([&](const Bits& cells) { return vertically(at.west(cells)); });
  }
  return reached;
}

struct Amazons final : BoardRules<Amazons, 3> {
  Amazons() : BoardRules(Symmetry::colours, {.bounded = true, .small_weight = 6}) {}

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, States& results) {
    for_each_cell(board[plane_of(player)], [&](const Bits& from) {
      for_each_cell(queen_moves(at, from, board[empty_plane]), [&](const Bits& to) {
        Planes<Bits, 3> after = board;
        after[plane_of(player)] ^= from | to;
        const Bits empty = board[empty_plane] ^ from ^ to;
        for_each_cell(queen_moves(at, to, empty), [&](const Bits& arrow) {
          after[empty_plane] = empty ^ arrow;
          add_board(results, at.shape(), after);
        });
      });
    });
  }

  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Calculator& /*calc*/) {
    const Bits open = board[0] | board[1] | board[empty_plane];
    Links<Bits> links = orthogonal_links<Bits>(at, board[0] | board[1], open);
    links.south_east = open & at.north(at.west(open));
    links.south_west = open & at.north(at.east(open));
    return links;
  }

  /// Each move fills a cell.
  std::optional<std::int64_t> solitaire_bound(State part) const override {
    return on_board<3>(part, [](const auto& /*at*/, const auto& board) -> std::optional<std::int64_t> {
      if (any(board[1])) return std::nullopt;
      return count(board[empty_plane]);
    });
  }

  /// A player likes the cells that only her amazons reach in one move.
  Estimate estimate(State state, States& /*scratch*/) const override {
    return on_board<3>(state, [](const auto& at, const auto& board) {
      const int empty = count(board[empty_plane]);
      const int left = count(queen_moves(at, board[0], board[empty_plane]));
      const int right = count(queen_moves(at, board[1], board[empty_plane]));
      return Estimate{any(board[1]) ? -empty : 0, any(board[0]) ? empty : 0, 4 * (left - right), left + right};
    });
  }
};

}  // namespace

Form amazons(Calculator& calc, Data arguments) {
  static const Amazons rules;
  static const BoardGame game = two_colour_game("amazons", "Amazons", rules, "xo.", Diagram::Piece::amazon);
  return board_form(calc, game, read_board(arguments[0], black_and_white));
}

}  // namespace cgt::rules
