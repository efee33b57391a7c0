// Users' board games on random rules, against a walk through whole boards with no splitting and no symmetry.

#include "rules/patterns/board_game.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

#include "game/position.h"
#include "rules/decide.h"
#include "rules/patterns/symmetries.h"
#include "rules/patterns/termination.h"
#include "rules/search/search.h"
#include "support/random_games.h"

namespace cgt::rules {
namespace {

using Rows = std::vector<std::string>;

struct BareRule {
  Rows before;
  Rows after;
};
using BareRules = std::array<std::vector<BareRule>, 2>;

std::string joined_rows(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text += (text.empty() ? "" : "|") + row;
  return text;
}

std::optional<Rows> played_at(const Rows& board, const BareRule& rule, std::size_t top, std::size_t left) {
  const std::size_t columns = rule.before[0].size();
  const std::size_t cells = rule.before.size() * columns;
  if (top + rule.before.size() > board.size() || left + columns > board[0].size()) return std::nullopt;
  for (std::size_t i = 0; i < cells; ++i) {
    const char wanted = rule.before[i / columns][i % columns];
    if (wanted != '?' && wanted != board[top + i / columns][left + i % columns]) return std::nullopt;
  }
  Rows result = board;
  for (std::size_t i = 0; i < cells; ++i) {
    const char put = rule.after[i / columns][i % columns];
    if (put != '?') result[top + i / columns][left + i % columns] = put;
  }
  return result;
}

struct NaiveWalk {
  struct Recurs {};
  struct TooLarge {};

  Game value(const Rows& board) {
    if (const auto found = known.find(board); found != known.end())
      return found->second ? *found->second : throw Recurs{};
    if (known.size() * board.size() * board[0].size() > 8'000) throw TooLarge{};
    known[board] = std::nullopt;
    std::vector<Game> sides[2];
    for (const int side : {0, 1}) {
      for (const BareRule& rule : rules[side]) {
        for (std::size_t cell = 0; cell < board.size() * board[0].size(); ++cell) {
          const auto result = played_at(board, rule, cell / board[0].size(), cell % board[0].size());
          if (result) sides[side].push_back(value(*result));
        }
      }
    }
    return *(known[board] = canonical(calc, sides[0], sides[1]));
  }

  Calculator& calc;
  const BareRules& rules;
  std::map<Rows, std::optional<Game>> known = {};
};

Rows random_rows(int rows, int columns, std::string_view letters) {
  Rows patch(rows, std::string(columns, ' '));
  for (std::string& row : patch) {
    for (char& cell : row) cell = letters[pick(0, static_cast<int>(letters.size()) - 1)];
  }
  return patch;
}

BareRule random_rule() {
  constexpr std::pair<int, int> sizes[] = {{1, 1}, {1, 2}, {1, 2}, {2, 1}, {2, 1}, {1, 3}, {3, 1}, {2, 2}};
  const auto [rows, columns] = sizes[pick(0, 7)];
  BareRule rule{random_rows(rows, columns, "..xxo?"), {}};
  rule.after = rule.before;
  if (pick(0, 2) == 0) {
    std::ranges::reverse(rule.after);
    for (std::string& row : rule.after) std::ranges::reverse(row);
    if (pick(0, 1) == 0) return rule;
  }
  for (int changes = pick(1, 2); changes > 0; --changes) {
    const int row = pick(0, rows - 1);
    const int column = pick(0, columns - 1);
    rule.after[row][column] = rule.before[row][column] == '?' ? "??????x#"[pick(0, 7)] : "###%xo."[pick(0, 6)];
  }
  return rule;
}

/// Under one of the eight turns, and perhaps with x and o exchanged.
BareRule image_of(BareRule rule, int turn, bool swaps) {
  for (Rows* patch : {&rule.before, &rule.after}) {
    if ((turn & 4) != 0) {
      Rows columns((*patch)[0].size());
      for (const std::string& row : *patch) {
        for (std::size_t i = 0; i < row.size(); ++i) columns[i] += row[i];
      }
      *patch = columns;
    }
    if ((turn & 2) != 0) std::ranges::reverse(*patch);
    for (std::string& row : *patch) {
      if ((turn & 1) != 0) std::ranges::reverse(row);
      for (char& cell : row) cell = !swaps ? cell : cell == 'x' ? 'o' : cell == 'o' ? 'x' : cell;
    }
  }
  return rule;
}

/// Often with a symmetry, and often with one rule that spoils it.
BareRules random_rules() {
  BareRules rules;
  const int own_turn = pick(0, 7);
  const bool own_swaps = pick(0, 3) == 0;
  for (int count = pick(1, 2); count > 0; --count) {
    rules[0].push_back(random_rule());
    for (int copies = pick(0, 3); copies > 0; --copies)
      rules[0].push_back(image_of(rules[0].back(), own_turn, own_swaps));
  }
  const int turn = pick(0, 1) * pick(0, 7);
  const bool swaps = pick(0, 1) == 0;
  for (const BareRule& rule : rules[0]) rules[1].push_back(image_of(rule, turn, swaps));
  if (pick(0, 2) == 0) rules[pick(0, 1)].push_back(random_rule());
  return rules;
}

/// Small, or mostly walls on a board that takes one word, two or more.
Rows random_letter_board() {
  constexpr std::pair<int, int> sizes[] = {{1, 7},  {3, 3},  {2, 4},  {4, 2},  {2, 11},
                                           {11, 2}, {9, 10}, {1, 70}, {12, 13}};
  const auto [rows, columns] = sizes[pick(0, 1) == 0 ? pick(0, 3) : pick(4, 8)];
  if (rows * columns < 10) return random_rows(rows, columns, "...xxoo#");
  Rows board(rows, std::string(columns, '#'));
  for (int cells = 12, row = 0, column = 0; cells > 0; --cells) {
    if (cells % 6 == 0) std::tie(row, column) = std::pair(pick(0, rows - 1), pick(0, columns - 1));
    board[row][column] = "..xo"[pick(0, 3)];
    (pick(0, rows + columns) < rows ? row : column) += pick(0, 3) == 0 ? -1 : 1;
    std::tie(row, column) = std::pair(std::clamp(row, 0, rows - 1), std::clamp(column, 0, columns - 1));
  }
  return board;
}

std::vector<Datum> arguments_for(const Rows& board, const BareRules& rules) {
  std::vector<Datum> arguments{Datum::of_string(joined_rows(board)), Datum::of_list({}), Datum::of_list({})};
  for (const int side : {0, 1}) {
    for (const BareRule& rule : rules[side]) {
      arguments[1 + side].items.push_back(
          Datum::of_string(joined_rows(rule.before) + " -> " + joined_rows(rule.after)));
    }
  }
  return arguments;
}

void assert_agrees_with_naive_walk(Calculator& calc, const Rows& board, const BareRules& rules) {
  const std::vector<Datum> arguments = arguments_for(board, rules);
  try {
    const Game expected = NaiveWalk{calc, rules}.value(board);
    const Form g = spelled_board_game(calc, arguments, {});
    if (const std::unique_ptr<Search> search = Search::of(calc, g)) {
      RC_ASSERT(search->wins_moving_first(calc, Player::left) == !leq(calc, expected, Game{}));
      RC_ASSERT(search->wins_moving_first(calc, Player::right) == !leq(calc, Game{}, expected));
    }
    RC_ASSERT(value_of(calc, g) == expected);
    RC_ASSERT(value_of(calc, braces_form(calc, options(calc, g, Player::left), options(calc, g, Player::right))) ==
              expected);
    RC_ASSERT(position_from(calc, position_of(calc, g)->describe()) == g);
  } catch (const NaiveWalk::Recurs&) {
    RC_ASSERT_THROWS_AS(spelled_board_game(calc, arguments, {}), EndlessPlay);
  } catch (const NaiveWalk::TooLarge&) {
  }
}

TEST(BoardGame, AgreesWithANaiveWalkOnRandomRules) {
  Engine engine;
  Calculator calc(engine);
  EXPECT_TRUE(rc::check([&] {
    const BareRules rules = random_rules();
    for (int boards = 0; boards < 3; ++boards) assert_agrees_with_naive_walk(calc, random_letter_board(), rules);
  }));
}

// Stones that jump far make parts too large for one word or for two, yet with few positions.
TEST(BoardGame, AgreesWithANaiveWalkOnWideParts) {
  Engine engine;
  Calculator calc(engine);
  EXPECT_TRUE(rc::check([&] {
    const int gap = pick(3, 6);
    const auto stretched = [&](const Rows& patch, char filler) {
      Rows wide((patch.size() - 1) * gap + 1, std::string((patch[0].size() - 1) * gap + 1, filler));
      for (std::size_t i = 0; i < patch.size() * patch[0].size(); ++i) {
        wide[i / patch[0].size() * gap][i % patch[0].size() * gap] = patch[i / patch[0].size()][i % patch[0].size()];
      }
      return wide;
    };
    BareRules rules;
    const int turns = pick(0, 1) == 0 ? 8 : 4;
    for (int turn = 0; turn < turns; ++turn) {
      for (const int side : {0, 1}) {
        rules[side].push_back(image_of({stretched({"xo"}, '?'), stretched({".x"}, '?')}, turn, side == 1));
      }
    }
    assert_agrees_with_naive_walk(calc, stretched(random_rows(pick(2, 3), pick(2, 3), "xoxo."), '#'), rules);
  }));
}

CompiledPatterns compiled_from(std::vector<std::string> lefts, std::vector<std::string> rights) {
  std::vector<Datum> arguments(3, Datum::of_list({}));
  for (std::string& rule : lefts) arguments[1].items.push_back(Datum::of_string(std::move(rule)));
  for (std::string& rule : rights) arguments[2].items.push_back(Datum::of_string(std::move(rule)));
  return CompiledPatterns(Patterns(arguments));
}

TEST(BoardGame, FindsTheSymmetriesOfItsRules) {
  EXPECT_EQ(symmetries_of(compiled_from({".|. -> #|#"}, {".. -> ##"})).size(), 8U);
  EXPECT_EQ(symmetries_of(compiled_from({"T. -> .T", "TF. -> .FT"}, {".F -> F.", ".TF -> FT."})).size(), 4U);
  EXPECT_EQ(symmetries_of(compiled_from({"x.|o? -> #.|o?"}, {"o -> #"})).size(), 1U);
}

TEST(BoardGame, ShowsFromTheRulesThatPlayEnds) {
  Engine engine;
  Calculator calc(engine);
  const auto termination = [&](std::vector<std::string> lefts, std::vector<std::string> rights) {
    return termination_of(calc, compiled_from(std::move(lefts), std::move(rights)));
  };
  EXPECT_EQ(termination({"xo -> .x"}, {"ox -> .o"}), Termination::by_counts);
  EXPECT_EQ(termination({"xxx -> oo."}, {"oo -> xx", ".. -> o."}), Termination::unproved);
  EXPECT_EQ(termination({"xxx -> oo.", "x -> ."}, {"o.. -> x.."}), Termination::by_counts);
  EXPECT_EQ(termination({"T. -> .T", "TF. -> .FT"}, {".F -> F.", ".TF -> FT."}), Termination::by_places);
  EXPECT_EQ(termination({"x. -> .x", ".|x -> x|."}, {"o. -> .o", "o|. -> .|o"}), Termination::by_places);
  EXPECT_EQ(termination({"x. -> .x"}, {".x -> x."}), Termination::unproved);
  EXPECT_EQ(termination({"x? -> x#"}, {}), Termination::unproved);
}

}  // namespace
}  // namespace cgt::rules
