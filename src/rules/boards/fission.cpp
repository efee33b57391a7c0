// Fission: a stone splits into two, on the empty cells at either side of it. The planes are stones and empty cells.

#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

template <typename Bits>
Bits between(const Geometry<Bits>& at, Axis axis, const Bits& cells) {
  return at.forward(axis, cells) & at.back(axis, cells);
}

struct Fission final : BoardRules<Fission, 2> {
  Fission() : BoardRules(Symmetry::directions, {.small_weight = 14}) {}

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 2>& board, Player player, States& results) {
    const Axis axis = player == Player::left ? Axis::vertical : Axis::horizontal;
    for_each_cell(board[0] & between(at, axis, board[1]), [&](const Bits& stone) {
      const Bits changed = stone | at.beside(axis, stone);
      add_board<Bits, 2>(results, at.shape(), {board[0] ^ changed, board[1] ^ changed});
    });
  }

  /// A stone that can never split is a wall.
  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 2>& board, Calculator& calc) {
    const auto splitting = [&](const Bits& room) {
      return board[0] & (between(at, Axis::horizontal, room) | between(at, Axis::vertical, room));
    };
    const Bits open = closure(calc, board[1], splitting);
    const auto linked = [&](Axis axis) {
      const Bits middles = open & between(at, axis, open);
      return middles | at.back(axis, middles);
    };
    return {splitting(board[1]), linked(Axis::horizontal), linked(Axis::vertical)};
  }
};

char stone_or_not(char32_t c) {
  if (c == 'X' || c == 'B' || c == 'L') return 'x';
  return c == '.' || c == '#' ? static_cast<char>(c) : '\0';
}

}  // namespace

Form fission(Calculator& calc, Data arguments) {
  static const Fission rules;
  static const BoardGame game{"fission", "Fission", rules, "x.", {Diagram::Piece::stone, Diagram::Owner::either}};
  const Alphabet letters = {stone_or_not, "write x for a stone, . for an empty cell and # for a wall"};
  return board_form(calc, game, read_board(arguments[0], letters));
}

}  // namespace cgt::rules
