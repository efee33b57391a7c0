// NoGo: stones are placed as in Go, but every group of either colour must keep a liberty.

#include "base/error.h"
#include "base/format.h"
#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

/// The stones whose group has no liberty.
template <typename Bits>
Bits smothered(Calculator& calc, const Geometry<Bits>& at, const Planes<Bits, 3>& board) {
  const Bits breathing = at.neighbours(board[empty_plane]);
  Bits dead{};
  for (const std::size_t colour : {0, 1}) {
    const Bits& stones = board[colour];
    dead |=
        stones ^ closure<Bits>(calc, stones & breathing, [&](const Bits& set) { return at.neighbours(set) & stones; });
  }
  return dead;
}

bool is_short_row(State state) { return Shape::of(state).rows == 1 && Shape::of(state).columns < 64; }

/// Whether each run of stones has an empty cell at one end. A carry runs from each start with none to its end.
bool row_breathes(Word stones, Word empty) {
  const Word closed_starts = stones & ~((stones | empty) << 1);
  return ((stones + closed_starts) & ~(stones | empty)) == 0;
}

struct NoGo final : BoardRules<NoGo, 3> {
  NoGo() : BoardRules(Symmetry::colours, {.small_weight = 8, .look_ahead_weight = 10}) {}

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Player player, States& results) {
    for_each_cell(board[empty_plane], [&](const Bits& cell) {
      Planes<Bits, 3> after = board;
      after[plane_of(player)] ^= cell;
      after[empty_plane] ^= cell;
      if (!any(smothered(results.calc(), at, after))) add_board(results, at.shape(), after);
    });
  }

  void moves(State state, Player player, States& results) const override {
    if (!is_short_row(state)) return BoardRules::moves(state, player, results);
    const Shape shape = Shape::of(state);
    const Planes<Word, 3> row = read_planes<Word, 3>(state);
    for_each_cell(row[empty_plane], [&](Word cell) {
      Planes<Word, 3> after = row;
      after[plane_of(player)] ^= cell;
      after[empty_plane] ^= cell;
      if (row_breathes(after[0], after[empty_plane]) && row_breathes(after[1], after[empty_plane])) {
        add_board(results, shape, after);
      }
    });
  }

  std::size_t known_weight(State part) const override { return Shape::of(part).is_line() ? 14 : 0; }

  /// In one row, a group of stones plays as a single stone does.
  void split(State state, States& parts) const override {
    if (!is_short_row(state)) return BoardRules::split(state, parts);
    std::array<Word, 4> merged = {state[0], state[1], state[2], state[3]};
    for (;;) {
      const Word repeats = (merged[1] & merged[1] >> 1) | (merged[2] & merged[2] >> 1);
      if (repeats == 0) return BoardRules::split(merged, parts);
      const Word kept = first_of(repeats) - 1;
      for (Word& plane : std::span(merged).subspan(1)) plane = (plane & kept) | (plane >> 1 & ~kept);
    }
  }

  /// Empty regions affect each other through a group that they share. Only stones of opposite colours are unlinked.
  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 3>& board, Calculator& /*calc*/) {
    const auto linked = [&](Axis axis) {
      return at.pairs(axis, board[0] | board[empty_plane]) | at.pairs(axis, board[1] | board[empty_plane]);
    };
    return {board[empty_plane], linked(Axis::horizontal), linked(Axis::vertical)};
  }
};

/// The index in its text of the first stone without a liberty.
std::optional<std::size_t> first_smothered(Calculator& calc, State state) {
  return on_board<3>(state, [&](const auto& at, const auto& board) -> std::optional<std::size_t> {
    auto dead = smothered(calc, at, board);
    if (!any(dead)) return std::nullopt;
    dead = first_of(dead);
    std::size_t cell = 0;
    for (; any(at.north(dead)); cell += at.shape().columns) dead = at.north(dead);
    for (; any(at.west(dead)); ++cell) dead = at.west(dead);
    return cell;
  });
}

}  // namespace

Form nogo(Calculator& calc, Data arguments) {
  static const NoGo rules;
  static const BoardGame game = two_colour_game("nogo", "NoGo", rules, "xo.");
  BoardText board = read_board(arguments[0], black_and_white);
  if (const auto cell = first_smothered(calc, encode(game, board))) {
    throw DomainError(formatted("the stone in row {}, column {} has no liberty: in NoGo every group must touch an "
                                "empty cell",
                                *cell / board.columns + 1, *cell % board.columns + 1),
                      0, character_of_cell(arguments[0], *cell));
  }
  return board_form(calc, game, std::move(board));
}

}  // namespace cgt::rules
