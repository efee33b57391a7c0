// The win/loss search, its bounds and the solver's threads, against canonical forms.

#include "rules/search/search.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <functional>
#include <map>

#include "rules/catalogue.h"
#include "rules/decide.h"
#include "rules/patterns/board_game.h"
#include "rules/search/part_values.h"
#include "rules/solver/position.h"
#include "support/random_games.h"

namespace cgt {
namespace {

struct BoardKind {
  const char* name;
  std::string_view letters;
  int rows;
  int columns;
};

constexpr BoardKind board_kinds[] = {
    {"domineering", "......#", 4, 5}, {"cram", "......#", 4, 5},         {"clobber", "xoxoxo.", 3, 4},
    {"amazons", "xo.....#", 2, 4},    {"konane", "xo..", 4, 5},          {"nogo", "....#", 3, 4},
    {"fission", "x....", 5, 5},       {"toads_and_frogs", "TF.", 1, 13},
};

Form random_board(Calculator& calc, const BoardKind& kind) {
  std::string text;
  for (int row = 0; row < kind.rows; ++row) {
    if (row > 0) text += '|';
    for (int column = 0; column < kind.columns; ++column)
      text += kind.letters[pick(0, static_cast<int>(kind.letters.size()) - 1)];
  }
  return position_from(calc, Datum::of_call(kind.name, {Datum::of_string(text)}));
}

Form random_graph_game(Calculator& calc, const char* name) {
  const int size = pick(9, name == std::string_view("snort") ? 10 : 16);
  std::vector<Datum> edges;
  for (int from = 1; from < size; ++from) {
    for (int count = pick(1, 2); count > 0; --count) {
      edges.push_back(Datum::of_list({Datum::of_integer(from), Datum::of_integer(pick(from + 1, size))}));
    }
  }
  return position_from(
      calc, Datum::of_call(name, {Datum::of_call("graph", {Datum::of_integer(size), Datum::of_list(edges)})}));
}

Form random_position(Calculator& calc) {
  constexpr const char* graph_games[] = {"col", "snort", "node_kayles", "arc_kayles"};
  const int kind = pick(0, 11);
  return kind < 8 ? random_board(calc, board_kinds[kind]) : random_graph_game(calc, graph_games[kind - 8]);
}

void assert_search_agrees(Calculator& calc, Form g) {
  const std::unique_ptr<rules::Search> search = rules::Search::of(calc, g);
  RC_PRE(search != nullptr);
  const bool left_wins = search->wins_moving_first(calc, Player::left);
  const bool right_wins = search->wins_moving_first(calc, Player::right);
  RC_ASSERT(order_from(!left_wins, !right_wins) == compare(calc, value_of(calc, g), Game{}));
}

TEST(Search, AgreesWithValuesOnPositionsBesideTheirOwnValue) {
  Engine engine;
  Calculator calc(engine);
  EXPECT_TRUE(rc::check([&] {
    const Form g = random_position(calc);
    assert_search_agrees(calc, g);
    const Game nudge = pick(0, 1) == 0 ? Game{} : random_literal(calc);
    assert_search_agrees(calc, sum_form(calc, g, plain_form(calc, subtract(calc, nudge, value_of(calc, g)))));
  }));
}

TEST(Search, AgreesWithValuesOnSumsAcrossRulesets) {
  Engine engine;
  Calculator calc(engine);
  EXPECT_TRUE(rc::check([&] {
    const auto small = [&] {
      BoardKind kind = board_kinds[pick(0, 7)];
      kind.columns -= 1;
      kind.rows = std::min(kind.rows, 3);
      return random_board(calc, kind);
    };
    const Form g = small();
    const Form h = small();
    assert_search_agrees(
        calc, sum_form(calc, multiple_form(calc, pick(1, 2), g), negative_form(calc, pick(0, 3) == 0 ? g : h)));
  }));
}

Form random_picture(Calculator& calc) {
  std::vector<Datum> edges;
  for (int count = pick(13, 16); count > 0; --count) {
    edges.push_back(Datum::of_list(
        {Datum::of_integer(pick(0, 3)), Datum::of_integer(pick(2, 6)), Datum::of_string(pick(0, 1) == 0 ? "B" : "R")}));
  }
  return position_from(calc, Datum::of_call("hackenbush", {Datum::of_list(edges)}));
}

Form random_placing_game(Calculator& calc) {
  constexpr const char* uprights[] = {".|. -> #|#", ".|.|. -> #|#|#", ".|. -> #|.", ".|?|. -> #|?|#"};
  constexpr const char* flats[] = {".. -> ##", "... -> #.#", ".? -> #?"};
  std::string board;
  for (int cell = 0; cell < 18; ++cell) board.append(cell > 0 && cell % 6 == 0 ? "|" : "") += ".........#"[pick(0, 9)];
  std::vector<Datum> arguments = {Datum::of_string(board), Datum::of_string(uprights[pick(0, 3)]),
                                  Datum::of_string(flats[pick(0, 2)])};
  if (pick(0, 1) == 0) std::swap(arguments[1], arguments[2]);
  return rules::spelled_board_game(calc, arguments, {});
}

/// Large enough for nim values by search, gift horses, walls and the values of rows to come into play.
Form random_large_position(Calculator& calc) {
  constexpr BoardKind kinds[] = {{"domineering", ".........#", 5, 5},
                                 {"domineering", "...........#", 2, 14},
                                 {"cram", "..........#", 4, 6},
                                 {"clobber", "xo", 1, 21},
                                 {"nogo", ".", 1, 16}};
  const int kind = pick(0, 7);
  if (kind < 5) return random_board(calc, kinds[kind]);
  return kind == 5 ? random_picture(calc) : kind == 6 ? random_graph_game(calc, "col") : random_placing_game(calc);
}

// The solver takes the value of every option, and its Engine has nothing that a shortcut found.
TEST(Search, EveryShortcutAgreesWithThePlainSolver) {
  Engine engine;
  Engine plain_engine;
  Calculator calc(engine);
  Calculator plain(plain_engine);
  EXPECT_TRUE(rc::check([&] {
    const Form g = random_large_position(calc);
    const auto& position = dynamic_cast<const rules::SolvedPosition&>(*position_of(calc, g));
    const Game expected = rules::solve(plain, position.rules(), position.state(calc));
    if (const std::unique_ptr<rules::Search> search = rules::Search::of(calc, g)) {
      RC_ASSERT(search->wins_moving_first(calc, Player::left) == !leq(plain, expected, Game{}));
      RC_ASSERT(search->wins_moving_first(calc, Player::right) == !leq(plain, Game{}, expected));
    }
    std::map<std::uint64_t, Game> copies;
    const std::function<Game(Game)> copy = [&](Game h) {
      if (h.is_number()) return make_number(calc, left_stop(plain, h));
      if (copies.contains(h.bits())) return copies[h.bits()];
      std::vector<Game> sides[] = {options(plain, h, Player::left), options(plain, h, Player::right)};
      for (std::vector<Game>& side : sides) std::ranges::transform(side, side.begin(), copy);
      return copies[h.bits()] = canonical(calc, sides[0], sides[1]);
    };
    RC_ASSERT(rules::value_by_search(calc, position.rules(), position.state(calc)) == copy(expected));
  }));
}

TEST(Decide, SetsLargeNimbersApartWithoutChangingTheOrder) {
  Engine engine;
  Calculator calc(engine);
  EXPECT_TRUE(rc::check([&] {
    const auto side = [&] {
      const Game star = make_number_up_star(calc, {0, pick(-1, 1), pick(0, 2) == 0 ? 0 : pick(15, 18)});
      const Form other =
          pick(0, 1) == 0 ? random_board(calc, {"clobber", "xo.", 1, 4}) : plain_form(calc, random_game(calc, 1));
      return sum_form(calc, multiple_form(calc, pick(1, 2), plain_form(calc, star)), other);
    };
    const Form g = side();
    const Form h = side();
    const Order order = compare(calc, g, h);
    RC_ASSERT(equal(calc, g, h) == (order == Order::equal));
    RC_ASSERT(order == compare(calc, value_of(calc, g), value_of(calc, h)));
  }));
}

TEST(Decide, CramsCopyingStrategyAgreesWithItsValues) {
  Engine engine;
  Calculator calc(engine);
  EXPECT_TRUE(rc::check([&] {
    const int rows = pick(1, 4);
    const int columns = pick(1, 5);
    std::string cells(static_cast<std::size_t>(rows) * columns, '.');
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = cells[cells.size() - 1 - i] = "...#"[pick(0, 3)];
    for (int row = rows - 1; row > 0; --row) cells.insert(static_cast<std::size_t>(row) * columns, "|");
    const Form g = position_from(calc, Datum::of_call("cram", {Datum::of_string(cells)}));
    const std::optional<Outcome> known = position_of(calc, g)->outcome_by_theorem(calc);
    RC_ASSERT(known.has_value() == ((rows + columns) % 2 == 1));
    if (known) RC_ASSERT(*known == outcome(calc, value_of(calc, g)));
  }));
}

// No value of these could ever be found, so only a theorem can answer.
TEST(Decide, KeepsEachShortcutUnderNegation) {
  Engine engine;
  Calculator calc(engine);
  const auto integer = [](int n) { return Datum::of_integer(n); };
  const auto amounts = [&](int a, int b, int c, int d) {
    return Datum::of_list({integer(a), integer(b), integer(c), integer(d)});
  };
  const Datum calls[] = {
      Datum::of_call("partizan_subtraction", {amounts(2, 6, 9, 11), amounts(13, 26, 27, 29), integer(1'000'000)}),
      Datum::of_call("partizan_subtraction", {amounts(13, 26, 27, 29), amounts(2, 6, 9, 11), integer(1'000'000)}),
      Datum::of_call("cram", {integer(30), integer(31)}),
      Datum::of_call("cram", {integer(30), integer(30)}),
  };
  for (const Datum& call : calls) {
    const Form g = position_from(calc, call);
    const Form negative = negative_form(calc, g);
    for (const Player player : {Player::left, Player::right}) {
      EXPECT_EQ(wins_moving_first(calc, negative, player), wins_moving_first(calc, g, opponent(player)));
    }
    EXPECT_EQ(compare(calc, Form{}, g), compare(calc, negative, Form{}));
    EXPECT_EQ(compare(calc, Form{}, negative), compare(calc, g, Form{}));
  }
}

TEST(Search, BoundsHoldAtEveryStageOfPlay) {
  Engine engine;
  Calculator calc(engine);
  rules::States scratch(calc);
  EXPECT_TRUE(rc::check([&] {
    const Form start = pick(0, 1) == 0 ? random_position(calc) : random_board(calc, {"domineering", "...#", 5, 6});
    const auto& position = dynamic_cast<const rules::SolvedPosition&>(*position_of(calc, start));
    std::vector<rules::Word> state = position.state(calc);
    rules::States next(calc);
    for (;;) {
      next.clear();
      position.rules().split(state, next);
      if (next.size() == 0) break;
      const std::vector<rules::Word> part(next[0].begin(), next[0].end());
      next.clear();
      for (const Player player : {Player::left, Player::right}) position.rules().moves(part, player, next);
      for (std::size_t i = 0; i < next.size(); ++i) {
        const rules::Estimate bounds = position.rules().estimate(next[i], scratch);
        const Game value = rules::solve(calc, position.rules(), next[i]);
        RC_ASSERT(leq(calc, make_integer(calc, bounds.low), value) &&
                  leq(calc, value, make_integer(calc, bounds.high)));
      }
      if (next.size() == 0) break;
      const rules::State chosen = next[pick(0, static_cast<int>(next.size()) - 1)];
      state.assign(chosen.begin(), chosen.end());
    }
  }));
}

Form domineering(Calculator& calc, int rows, int columns) {
  return position_from(calc, Datum::of_call("domineering", {Datum::of_integer(rows), Datum::of_integer(columns)}));
}

// From Breuker, Uiterwijk and van den Herik (2000).
TEST(Search, FindsThePublishedOutcomesOfDomineering) {
  Engine engine;
  Calculator calc(engine);
  const std::tuple<int, int, Outcome> boards[] = {{5, 5, Outcome::P}, {5, 6, Outcome::R}, {5, 7, Outcome::R},
                                                  {6, 6, Outcome::N}, {6, 7, Outcome::L}, {4, 8, Outcome::R},
                                                  {4, 9, Outcome::L}};
  for (const auto& [rows, columns, published] : boards)
    EXPECT_EQ(outcome(calc, domineering(calc, rows, columns)), published);
}

TEST(Solver, ThreadsShareOnePositionAndOneSearch) {
  Engine engine;
  SpareThreads spare(2);
  Budget::Limits limits;
  limits.spare_threads = &spare;
  const auto work = [&] {
    Budget budget(limits);
    Calculator calc(engine, budget);
    EXPECT_EQ(value_of(calc, domineering(calc, 4, 5)), make_integer(calc, 1));
    EXPECT_EQ(outcome(calc, domineering(calc, 6, 6)), Outcome::N);
  };
  Thread other(work);
  work();
  other.join();
}

}  // namespace
}  // namespace cgt
