#include "loopy/rulesets.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"
#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"

namespace cgt::loopy {
namespace {

using rules::any;
using rules::Axis;
using rules::empty_plane;
using rules::Geometry;
using rules::plane_of;
using rules::Planes;
using rules::States;

/// The Rules of a game on a board with a plane for each player's pieces and one for the empty cells. It never splits.
template <typename Ruleset>
struct LoopyBoardRules : rules::Rules {
  LoopyBoardRules() : Rules({}) {}

  void moves(rules::State state, Player player, States& results) const override {
    rules::on_board<3>(state, [&](const auto& at, const auto& board) { Ruleset::play(at, board, player, results); });
  }
  void split(rules::State state, States& parts) const override { parts.add(state); }

  /// Moves a piece to each of the empty cells among `targets`.
  template <typename Bits>
  static void add_steps(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, const Bits& from,
                        const Bits& targets, States& results) {
    rules::for_each_cell<Bits>(targets & board[empty_plane], [&](const Bits& to) {
      Planes<Bits, 3> after = board;
      after[plane_of(player)] ^= from | to;
      after[empty_plane] ^= from | to;
      rules::add_board(results, at.shape(), after);
    });
  }
};

struct Backsliding final : LoopyBoardRules<Backsliding> {
  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, States& results) {
    const auto ahead = [&](const Bits& cells) { return at.step(Axis::horizontal, player == Player::left, cells); };
    rules::for_each_cell(board[plane_of(player)], [&](const Bits& from) {
      const Bits jump = ahead(ahead(from) & board[plane_of(opponent(player))]);
      add_steps<Bits>(at, board, player, from, at.beside(Axis::horizontal, from) | jump, results);
    });
  }
};

struct FoxAndGeese final : LoopyBoardRules<FoxAndGeese> {
  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, States& results) {
    if (has_escaped(at, board)) {
      if (player == Player::right) rules::add_board(results, at.shape(), board);
      return;
    }
    // A step sideways from the last column may land outside the board, but never on one of its cells.
    rules::for_each_cell(board[plane_of(player)], [&](const Bits& from) {
      const Bits beside = at.beside(Axis::horizontal, from);
      const Bits targets = player == Player::left ? at.south(beside) : at.beside(Axis::vertical, beside);
      add_steps(at, board, player, from, targets, results);
    });
  }

  template <typename Bits>
  static bool has_escaped(const Geometry<Bits>& at, const Planes<Bits, 3>& board) {
    // Both go up until one leaves the board. A goose is above the fox just if it leaves first.
    Bits geese = board[0];
    for (Bits fox = at.north(board[1]); any(fox); fox = at.north(fox)) geese = at.north(geese);
    return rules::count(geese) == rules::count(board[0]);
  }
};

char toad_or_frog(char32_t c) { return c == 'T' || c == 'F' || c == '.' || c == '#' ? static_cast<char>(c) : '\0'; }

char goose_or_fox(char32_t c) {
  if (c == 'G') return 'x';
  return c == 'F' ? 'o' : rules::black_and_white.cell_of(c);
}

}  // namespace

Form backsliding_toads_and_frogs(Calculator& calc, const Datum& strip) {
  static const Backsliding moves;
  static const rules::BoardGame game{"backsliding_toads_and_frogs",
                                     "Backsliding Toads and Frogs",
                                     moves,
                                     "TF.",
                                     {Diagram::Piece::toad, Diagram::Owner::left},
                                     {Diagram::Piece::frog, Diagram::Owner::right}};
  const rules::Alphabet letters = {toad_or_frog,
                                   "write T for a toad, F for a frog, . for an empty cell and # for a wall"};
  return position_form(calc, rules::board_form(calc, game, rules::read_board(strip, letters)));
}

Form fox_and_geese(Calculator& calc, const Datum& board) {
  static const FoxAndGeese moves;
  static const rules::BoardGame game = rules::two_colour_game("fox_and_geese", "Fox and Geese", moves, "xo.");
  rules::BoardText text = rules::read_board(
      board, {goose_or_fox, "write x or G for a goose, o or F for the fox, . for an empty cell and # for a wall"});
  if (const auto foxes = std::ranges::count(text.cells, 'o'); foxes != 1) {
    throw DomainError(formatted("the board must have one fox, written o, but has {}", foxes), 0);
  }
  return position_form(calc, rules::board_form(calc, game, std::move(text)));
}

}  // namespace cgt::loopy
