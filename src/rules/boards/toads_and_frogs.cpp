// Toads and Frogs: toads move right and frogs left, by a step or by a jump over one of the other kind.

#include "game/values.h"
#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

struct ToadsAndFrogs final : BoardRules<ToadsAndFrogs, 3> {
  ToadsAndFrogs() : BoardRules(Symmetry::facing, {.small_weight = 10, .favours_search = false}) {}

  /// The player's pieces that can step or jump into `room`.
  template <typename Bits>
  static Bits movers(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, const Bits& room) {
    const auto behind = [&](const Bits& cells) { return at.step(Axis::horizontal, player == Player::right, cells); };
    return board[plane_of(player)] & behind(room | (behind(room) & board[plane_of(opponent(player))]));
  }

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, States& results) {
    for_each_cell(movers(at, board, player, board[empty_plane]), [&](const Bits& from) {
      Bits to = at.step(Axis::horizontal, player == Player::left, from);
      if (!any(to & board[empty_plane])) to = at.step(Axis::horizontal, player == Player::left, to);
      Planes<Bits, 3> after = board;
      after[plane_of(player)] ^= from | to;
      after[empty_plane] ^= from | to;
      add_board(results, at.shape(), after);
    });
  }

  /// A piece that can never move is never jumped either, so it is a wall.
  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Calculator& calc) {
    const auto moving = [&](const Bits& room) {
      return movers(at, board, Player::left, room) | movers(at, board, Player::right, room);
    };
    return {moving(board[empty_plane]), at.pairs(Axis::horizontal, closure(calc, board[empty_plane], moving))};
  }

  /// With no frog, each toad has a move for each empty cell ahead of it.
  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    const State toads = part.subspan(1, Shape::of(part).plane_words());
    const State frogs = part.subspan(1 + toads.size(), toads.size());
    if (std::any_of(frogs.begin(), frogs.end(), [](Word word) { return word != 0; })) return std::nullopt;
    std::int64_t behind = 0;
    std::int64_t steps = 0;
    for (std::size_t cell = 0; cell < Shape::of(part).columns; ++cell) {
      if ((toads[cell / 64] >> (cell % 64) & 1) != 0) {
        ++behind;
      } else {
        steps += behind;
      }
    }
    return make_integer(calc, steps);
  }
};

char toad_or_frog(char32_t c) { return c == 'T' || c == 'F' || c == '.' || c == '#' ? static_cast<char>(c) : '\0'; }

}  // namespace

Form toads_and_frogs(Calculator& calc, Data arguments) {
  static const ToadsAndFrogs rules;
  static const BoardGame game{"toads_and_frogs",
                              "Toads and Frogs",
                              rules,
                              "TF.",
                              {Diagram::Piece::toad, Diagram::Owner::left},
                              {Diagram::Piece::frog, Diagram::Owner::right}};
  const Alphabet letters = {toad_or_frog, "write T for a toad, F for a frog, . for an empty cell and # for a wall"};
  return board_form(calc, game, read_board(arguments[0], letters));
}

}  // namespace cgt::rules
