#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <thread>

#include "base/error.h"
#include "loopy/naive.h"
#include "loopy/rulesets.h"
#include "loopy/stoppers.h"
#include "support/random_games.h"

namespace cgt::loopy {
namespace {

using naive::Digraph;

/// One Engine serves all the cases of a test, so that its caches are put to the test too.
class Loopy : public testing::Test {
 protected:
  template <typename Property>
  static void always(const Property& property) {
    EXPECT_TRUE(rc::check(property));
  }

  Value value(const Digraph& g) { return value_of(calc, naive::form_of(calc, g)); }
  Value integer(std::int64_t n) { return value_of(calc, make_integer(calc, n)); }
  Value nimber(std::uint32_t n) { return value_of(calc, Game::small_nimber(n)); }

  bool has_the_sides_of(Value found, const Digraph& g) {
    return naive::is_same_side(Side::on, naive::digraph_of(calc, found.onside), g) &&
           naive::is_same_side(Side::off, naive::digraph_of(calc, found.offside), g);
  }

  /// Bach's carousel, whose sides are no stoppers: {0, {1 | 1, {*, {1* | 1*, itself} | *}} | 0}.
  static Digraph carousel() {
    enum { a, b, c, d, zero, star, one, one_star };
    Digraph g;
    g.moves = {
        {{{zero, b}, {zero}}}, {{{one}, {one, c}}}, {{{star, d}, {star}}}, {{{one_star}, {one_star, a}}}, {{{}, {}}},
        {{{zero}, {zero}}},    {{{zero}, {}}},      {{{one}, {one}}}};
    return g;
  }

  /// The carousel, with a few more moves.
  static Digraph near_carousel() {
    Digraph g = carousel();
    for (int count = pick(0, 1); count > 0; --count) g.moves[pick(0, 3)][pick(0, 1)].push_back(pick(0, 7));
    return pick(0, 1) == 0 ? g : naive::negative(g);
  }

  Engine engine;
  Calculator calc{engine};
};

TEST_F(Loopy, SidesAndOutcomesAreThoseOfTheGraph) {
  always([&] {
    const Digraph g = naive::random_digraph(7);
    RC_ASSERT(has_the_sides_of(value(g), g));
    RC_ASSERT(outcome(calc, value(g)) == naive::outcome(g));
  });
}

TEST_F(Loopy, OrderIsThatOfSurvivalStrategies) {
  always([&] {
    const Digraph g = naive::random_digraph(4);
    const Digraph h = naive::random_digraph(4);
    RC_ASSERT(compare(calc, value(g), value(h)) == naive::compare(g, h));
  });
}

TEST_F(Loopy, SumsAreProductGraphs) {
  always([&] {
    const Digraph g = naive::random_digraph(3);
    const Digraph h = naive::random_stopper(3);
    RC_ASSERT(has_the_sides_of(add(calc, value(g), negate(calc, value(h))), naive::sum(g, naive::negative(h))));
  });
}

TEST_F(Loopy, NumbersTranslateStoppers) {
  always([&] {
    const Digraph g = naive::random_stopper(4);
    const Value x = value_of(calc, make_number(calc, Rational(pick(-9, 9), 4)));
    RC_ASSERT(add(calc, value(g), x) == value(naive::sum(g, naive::digraph_of(calc, x.onside))));
    RC_ASSERT(compare(calc, value(g), x) == naive::compare(g, naive::digraph_of(calc, x.onside)));
  });
}

TEST_F(Loopy, EqualStoppersHaveOneHandle) {
  always([&] {
    const Digraph g = naive::random_stopper(6);
    const Value simplest = value(g);
    RC_ASSERT(simplest.onside == simplest.offside);
    Digraph star = naive::digraph_of(calc, nimber(1).onside);
    RC_ASSERT(value(naive::sum(naive::sum(g, star), star)) == simplest);
    // Two copies of the simplest form, with moves that cross between them.
    Digraph twice = naive::digraph_of(calc, simplest.onside);
    const int size = twice.size();
    for (int vertex = 0; vertex < size; ++vertex) twice.moves.push_back(twice.moves[vertex]);
    for (auto& sides : twice.moves) {
      for (std::vector<int>& side : sides) {
        for (int& option : side) option += size * pick(0, 1);
      }
    }
    RC_ASSERT(value(twice) == simplest);
  });
}

TEST_F(Loopy, ACopyOfPartOfALongCycleIsFusedWithIt) {
  // four = {0 | {0 | {{four | *} | *}}}, in which nothing can be simplified.
  enum { a, b, c, d, zero, star };
  Digraph four;
  four.moves = {{{{zero}, {b}}}, {{{zero}, {c}}}, {{{d}, {star}}}, {{{a}, {star}}}, {{{}, {}}}, {{{zero}, {zero}}}};
  const Value g = value(four);
  EXPECT_FALSE(is_plumtree(calc, g.onside));
  EXPECT_EQ(naive::digraph_of(calc, g.onside).size(), 6);
  EXPECT_EQ(add(calc, add(calc, g, nimber(1)), nimber(1)), g);
  EXPECT_EQ(negate(calc, negate(calc, g)), g);
}

TEST_F(Loopy, SidesThatAreNoStoppersStillAddAndCompare) {
  const Value bach = with_stopper_sides(calc, value(carousel()));
  EXPECT_FALSE(is_stopper(calc, bach.onside) || is_stopper(calc, bach.offside));
  EXPECT_EQ(add(calc, bach, Value::of(on)).onside, on);
  always([&] {
    const Digraph g = near_carousel();
    const Digraph h = pick(0, 1) == 0 ? near_carousel() : naive::random_digraph(2);
    RC_ASSERT(has_the_sides_of(value(g), g));
    RC_ASSERT(compare(calc, value(g), value(h)) == naive::compare(g, h));
    RC_ASSERT(outcome(calc, value(g)) == naive::outcome(g));
  });
  const Value star_sum = add(calc, bach, nimber(1));
  EXPECT_TRUE(has_the_sides_of(star_sum, naive::sum(carousel(), naive::digraph_of(calc, nimber(1).onside))));
}

TEST_F(Loopy, AFailedComparisonHasAWinningThreat) {
  always([&] {
    const Value g = value(naive::random_digraph(4));
    const Value h = value(naive::random_digraph(4));
    for (const Side side : {Side::on, Side::off}) {
      RC_ASSERT(winning_threat(calc, side, g.side(side), h.side(side)).has_value() ==
                !at_least(calc, side, g.side(side), h.side(side)));
    }
  });
}

TEST_F(Loopy, TheBestMoveKeepsTheResult) {
  always([&] {
    const Digraph g = naive::random_digraph(5);
    const Player player = players[pick(0, 1)];
    const std::optional<Form> move = best_move(calc, naive::form_of(calc, g), player);
    RC_ASSERT(move.has_value() == !g.options(0, player).empty());
    if (!move) return;
    RC_ASSERT(naive::outcome(naive::digraph_of(calc, *move)).if_starting(opponent(player)) ==
              naive::outcome(g).if_starting(player));
  });
}

TEST_F(Loopy, ExpressionsHaveTheValuesOfTheirMoves) {
  always([&] {
    const Form name = declare(calc, {});
    const auto operand = [&] {
      return pick(0, 1) == 0 ? naive::form_of(calc, naive::random_stopper(1))
                             : short_game_form(calc, random_form(calc, 0));
    };
    const Form g = operand();
    const Form h = operand();
    const Form choices[] = {name, negative_form(calc, name), pass,
                            g,    sum_form(calc, g, h),      ordinal_sum_form(calc, g, h)};
    const Form left[] = {choices[pick(0, 5)], choices[pick(0, 5)]};
    const Form right[] = {choices[pick(0, 5)]};
    define(calc, name, braces_form(calc, left, right));
    RC_ASSERT(!is_circular(calc, name));
    RC_ASSERT(value_of(calc, name) == value(naive::digraph_of(calc, name)));
  });
}

TEST_F(Loopy, ANameCannotBeItsOwnSummand) {
  const Form name = declare(calc, {});
  define(calc, name, sum_form(calc, name, plain_form(calc, integer(1))));
  EXPECT_TRUE(is_circular(calc, name));
}

TEST_F(Loopy, SmithsValuesSayWhoWinsBesideANimHeap) {
  always([&] {
    const Digraph g = naive::random_impartial(7);
    const std::optional<SmithValue> smith = smith_value(calc, naive::form_of(calc, g));
    RC_ASSERT(smith.has_value());
    for (std::uint32_t k = 0; k < 4; ++k) {
      const Outcome found = naive::outcome(naive::sum(g, naive::digraph_of(calc, nimber(k).onside)));
      Result wanted = std::ranges::count(smith->of_options, k) > 0 ? Result::left_wins : Result::draw;
      if (smith->finite) wanted = *smith->finite == k ? Result::right_wins : Result::left_wins;
      RC_ASSERT(found.left_starts == wanted);
    }
  });
  EXPECT_FALSE(smith_value(calc, plain_form(calc, Value::of(on))));
}

TEST_F(Loopy, PositionsHaveTheValuesAndOutcomesOfTheirMoves) {
  always([&] {
    std::string strip;
    for (int cell = pick(1, 5); cell > 0; --cell) strip += "TF."[pick(0, 2)];
    std::string board = "...|...|...";
    for (const char piece : {'x', 'x', 'o'}) board[4 * pick(0, 2) + pick(0, 2)] = piece;
    for (const Form g :
         {backsliding_toads_and_frogs(calc, Datum::of_string(strip)), fox_and_geese(calc, Datum::of_string(board))}) {
      const Digraph moves = naive::digraph_of(calc, g);
      RC_ASSERT(outcome(calc, g) == naive::outcome(moves));
      RC_ASSERT(has_the_sides_of(value_of(calc, g), moves));
    }
  });
}

TEST_F(Loopy, PublishedValues) {
  const Value up_on = Value::of(upon(calc));
  const Vertex uponth = degree(calc, upon(calc));
  EXPECT_EQ(add(calc, up_on, negate(calc, up_on)), (Value{uponth, negative(calc, uponth)}));
  EXPECT_EQ(variety(calc, upon(calc)), negative(calc, uponth));
  EXPECT_EQ(degree(calc, multiple(calc, 40, up_on).onside), uponth);
  EXPECT_EQ(stop(calc, upon(calc), Player::left), Vertex{});
  EXPECT_EQ(value_of(calc, fox_and_geese(calc, Datum::of_string(".x.x|....|....|o..."))), Value::of(over(calc)));
  EXPECT_EQ(value_of(calc, backsliding_toads_and_frogs(calc, Datum::of_string("TTT...FFF"))), dud);
}

TEST_F(Loopy, HugeNumbersAreNotPlayedOut) {
  const Value huge = integer(1'000'000'000'000);
  EXPECT_EQ(compare(calc, Value::of(on), huge), Order::greater);
  EXPECT_EQ(compare(calc, add(calc, huge, Value::of(over(calc))), huge), Order::greater);
  EXPECT_EQ(add(calc, dud, huge), dud);
}

TEST_F(Loopy, InterruptedWorkLeavesNothingWrong) {
  const Form board = fox_and_geese(calc, Datum::of_string(".x.x|....|....|o..."));
  const std::atomic<bool> cancelled = true;
  Budget budget({.cancelled = &cancelled});
  {
    const BudgetScope scope(calc, budget);
    EXPECT_THROW(value_of(calc, board), Interrupted);
  }
  EXPECT_EQ(value_of(calc, board), Value::of(over(calc)));
}

TEST_F(Loopy, ThreadsGetTheSameHandles) {
  Value found[2];
  const auto work = [&](Value& result) {
    Calculator own(engine);
    result = add(own, value_of(own, backsliding_toads_and_frogs(own, Datum::of_string("TTT..FFF"))),
                 multiple(own, 5, Value::of(upon(own))));
  };
  std::thread other(work, std::ref(found[0]));
  work(found[1]);
  other.join();
  EXPECT_EQ(found[0], found[1]);
}

}  // namespace
}  // namespace cgt::loopy
