// Domineering, and Cram, in which both players place dominoes either way. The one plane is the empty cells.

#include "base/platform/compiler.h"
#include "game/values.h"
#include "rules/arguments.h"
#include "rules/boards/board_position.h"
#include "rules/boards/board_rules.h"
#include "rules/boards/cuts.h"
#include "rules/boards/domineering_bounds.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

template <typename Bits>
void place_dominoes(const Geometry<Bits>& at, const Bits& empty, Axis axis, States& results) {
  for_each_cell(at.pairs(axis, empty), [&](const Bits& cell) {
    add_board<Bits, 1>(results, at.shape(), {empty ^ cell ^ at.forward(axis, cell)});
  });
}

template <typename Bits>
Links<Bits> domino_links(const Geometry<Bits>& at, const Bits& empty) {
  Links<Bits> links = orthogonal_links(at, empty, empty);
  links.seeds = links.east | links.south;
  return links;
}

/// The same code, compiled for the processors that can count bits in one instruction.
CGT_WITH_POPCOUNT Estimate estimate_with_popcount(Shape shape, Word empty) {
  return estimate_domineering(Geometry<Word>(shape), empty);
}

struct Domineering final : BoardRules<Domineering, 1> {
  Domineering()
      : BoardRules(Symmetry::directions,
                   {.bounded = true, .small_weight = 10, .confined = true, .look_ahead_weight = 30}) {}

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 1>& board, Player player, States& results) {
    place_dominoes(at, board[0], player == Player::left ? Axis::vertical : Axis::horizontal, results);
  }

  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 1>& board, Calculator& /*calc*/) {
    return domino_links(at, board[0]);
  }

  /// A single row is all Right's.
  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    const Shape shape = Shape::of(part);
    if (shape.rows > 1) return std::nullopt;
    return make_integer(calc, -std::int64_t{shape.columns / 2});
  }

  Estimate estimate(State state, States& /*scratch*/) const override {
    // Counting takes a pass for each domino in a line, which on a huge board would hold up a cancellation.
    constexpr std::size_t most_words = 256;
    if (state.size() > most_words) return {};
    if (state.size() == 2 && platform::has_popcount()) return estimate_with_popcount(Shape::of(state), state[1]);
    return on_board<1>(state, [](const auto& at, const auto& board) { return estimate_domineering(at, board[0]); });
  }

  bool confine(Calculator& calc, State state, Walls& walls) const override {
    return confine_by_cuts(calc, *this, {Axis::vertical, Axis::horizontal}, state, walls);
  }
};

struct Cram final : BoardRules<Cram, 1> {
  Cram() : BoardRules(Symmetry::square, {.impartial = true, .all_small = true, .small_weight = 16}) {}

  template <typename Bits>
  static void play(const Geometry<Bits>& at, const Planes<Bits, 1>& board, Player /*player*/, States& results) {
    for (const Axis axis : axes) place_dominoes(at, board[0], axis, results);
  }

  template <typename Bits>
  static Links<Bits> links(const Geometry<Bits>& at, const Planes<Bits, 1>& board, Calculator& /*calc*/) {
    return domino_links(at, board[0]);
  }

  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    const Shape shape = Shape::of(part);
    if (shape.rows == 1) return octal_value(calc, "0.07", shape.columns);
    // With both sides even no domino meets its image in the centre, so on a symmetric board the second player copies.
    if (shape.rows % 2 != 0 || shape.columns % 2 != 0 || !is_symmetric(part)) return std::nullopt;
    return Game{};
  }

  /// With one side odd, only the domino in the centre meets its image. The first player takes that, and then copies.
  std::optional<Outcome> outcome_by_theorem(State state) const override {
    const Shape shape = Shape::of(state);
    if ((shape.rows + shape.columns) % 2 == 0 || !is_symmetric(state)) return std::nullopt;
    return is_empty(state, shape.rows / 2 * shape.stride() + shape.columns / 2) ? Outcome::N : Outcome::P;
  }

  static bool is_empty(State state, std::size_t cell) { return (state[1 + cell / 64] >> (cell % 64) & 1) != 0; }

  /// Under a half turn.
  static bool is_symmetric(State state) {
    const Shape shape = Shape::of(state);
    if (shape.rows == 0 || shape.columns == 0) return false;
    const std::size_t last = (shape.rows - 1) * shape.stride() + shape.columns - 1;
    for (std::size_t cell = 0; cell <= last / 2; ++cell) {
      if (is_empty(state, cell) != is_empty(state, last - cell)) return false;
    }
    return true;
  }

  Estimate estimate(State state, States& /*scratch*/) const override {
    return on_board<1>(state, [](const auto& at, const auto& board) {
      return Estimate{.breadth =
                          count(at.pairs(Axis::horizontal, board[0])) + count(at.pairs(Axis::vertical, board[0]))};
    });
  }
};

char empty_or_filled(char32_t c) {
  if (c == '.') return '.';
  // Beyond ASCII: the accented Latin letters, Greek and Cyrillic.
  const bool letter = (c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0x52f && c != U'×' && c != U'÷');
  return letter || c == '#' || c == U'■' ? '#' : '\0';
}

BoardText read_domino_board(Data arguments) {
  if (arguments.size() == 1) {
    return read_board(arguments[0], {empty_or_filled, "write . for an empty cell, and # or a letter for a filled one"});
  }
  const Integer& rows = read_integer(arguments[0], 0, "the number of rows", 0);
  const Integer& columns = read_integer(arguments[1], 1, "the number of columns", 0);
  const std::size_t cells = within_limit(rows * columns, "cells");
  if (cells == 0) return {};
  return {static_cast<std::size_t>(rows.small()), static_cast<std::size_t>(columns.small()), std::string(cells, '.')};
}

}  // namespace

Form domineering(Calculator& calc, Data arguments) {
  static const Domineering rules;
  static const BoardGame game{"domineering", "Domineering", rules, "."};
  return board_form(calc, game, read_domino_board(arguments));
}

Form cram(Calculator& calc, Data arguments) {
  static const Cram rules;
  static const BoardGame game{"cram", "Cram", rules, "."};
  return board_form(calc, game, read_domino_board(arguments));
}

}  // namespace cgt::rules
