// Temperature, atomic weight and products, against their definitions and their laws.

#include "base/error.h"
#include "game/fixture.h"
#include "game/infinitesimals.h"
#include "game/temperature.h"

namespace cgt {
namespace {

class Theory : public EngineTest {
 protected:
  /// {f(G^L) + t | f(G^R) - t}.
  Game taxed(Game g, Game t, const std::function<Game(Game)>& f) {
    std::vector<Game> left = options(calc, g, Player::left);
    std::vector<Game> right = options(calc, g, Player::right);
    for (Game& option : left) option = plus(f(option), t);
    for (Game& option : right) option = minus(f(option), t);
    return canonical(calc, left, right);
  }

  /// Taxes the options, unless a smaller tax already leaves a game that is infinitesimally close to a number.
  Game cooled(Game g, int steps) {
    if (g.is_number()) return g;
    std::vector<Game>& known = coolings[g.bits()];
    while (std::cmp_less_equal(known.size(), steps)) {
      const int next = static_cast<int>(known.size());
      if (next > 0 && is_numberish(calc, known.back())) return number(left_stop(calc, known.back()));
      known.push_back(taxed(g, number(-step * next), [&](Game option) { return cooled(option, next); }));
    }
    return known[steps];
  }

  Game product_by_definition(Game g, Game h) {
    const std::pair key(g.bits(), h.bits());
    if (products.contains(key)) return products[key];
    std::vector<Game> sides[2];
    for (const Player in_g : {Player::left, Player::right}) {
      for (const Player in_h : {Player::left, Player::right}) {
        for (const Game x : options(calc, g, in_g)) {
          for (const Game y : options(calc, h, in_h)) {
            const Game gained = plus(product_by_definition(x, h), product_by_definition(g, y));
            sides[in_g == in_h ? 0 : 1].push_back(minus(gained, product_by_definition(x, y)));
          }
        }
      }
    }
    return products[key] = canonical(calc, sides[0], sides[1]);
  }

  Game random_of_day(int day) {
    const std::vector<Game>& games = born_by_day(calc, day);
    return games[pick(0, static_cast<int>(games.size()) - 1)];
  }

  /// Fine enough to meet every corner of the thermograph of a random game of depth 2.
  const Rational step{1, 32};
  std::map<std::uint64_t, std::vector<Game>> coolings;
  std::map<std::pair<std::uint64_t, std::uint64_t>, Game> products;
};

TEST_F(Theory, CoolingIsThatOfTheDefinition) {
  always([&] {
    const Game g = random_hot(calc, 2);
    const int steps = pick(0, 100);
    RC_ASSERT(cool(calc, g, step * steps) == cooled(g, steps));
  });
}

TEST_F(Theory, CoolingIsLinearAndKeepsOrder) {
  always([&] {
    const Game g = random_game(calc, 3);
    const Game h = random_game(calc, 2);
    const Rational t(pick(-7, 20), 8);
    RC_ASSERT(cool(calc, plus(g, h), t) == plus(cool(calc, g, t), cool(calc, h, t)));
    if (leq(calc, g, h)) RC_ASSERT(leq(calc, cool(calc, g, t), cool(calc, h, t)));
    const Rational more(pick(0, 8), 8);
    if (t.sign() >= 0) RC_ASSERT(cool(calc, cool(calc, g, t), more) == cool(calc, g, t + more));
  });
}

TEST_F(Theory, ThermographsAgreeWithCooling) {
  always([&] {
    const Game g = random_game(calc, 3);
    const Thermograph graph = thermograph(calc, g);
    RC_ASSERT(graph.mean == mean(calc, g) && graph.temperature == temperature(calc, g));
    RC_ASSERT(graph.left.corners.front().temperature == -1 && graph.right.corners.front().temperature == -1);
    for (Rational t = 0; t < graph.temperature + 1; t += Rational(3, 16)) {
      RC_ASSERT(graph.left.at(t) == left_stop(calc, cool(calc, g, t)));
      RC_ASSERT(graph.right.at(t) == right_stop(calc, cool(calc, g, t)));
    }
    const Game frozen = freeze(calc, g);
    RC_ASSERT(is_infinitesimal(calc, minus(frozen, number(graph.mean))) && frozen.is_number() == g.is_number());
  });
}

TEST_F(Theory, MeansAddAndTemperaturesDoNotRise) {
  always([&] {
    const Game g = random_game(calc, 3);
    const Game h = random_game(calc, 2);
    RC_ASSERT(mean(calc, plus(g, h)) == mean(calc, g) + mean(calc, h));
    RC_ASSERT(temperature(calc, plus(g, h)) <= std::max(temperature(calc, g), temperature(calc, h)));
    RC_ASSERT(right_stop(calc, g) <= mean(calc, g) && mean(calc, g) <= left_stop(calc, g));
  });
}

TEST_F(Theory, HeatingFollowsItsDefinitionAndCoolingUndoesIt) {
  always([&] {
    const Game g = random_game(calc, 2);
    const Game t = random_literal(calc);
    const Game s = random_literal(calc);
    RC_ASSERT(heat(calc, g, t) == (g.is_number() ? g : taxed(g, t, [&](Game h) { return heat(calc, h, t); })));
    RC_ASSERT(overheat(calc, g, s, t) == (is_integer(calc, g)
                                              ? multiple(calc, left_stop(calc, g).numerator(), s)
                                              : taxed(g, t, [&](Game h) { return overheat(calc, h, s, t); })));
    const Rational by(pick(1, 8), 4);
    RC_ASSERT(cool(calc, heat(calc, g, number(by)), by) == g);
  });
}

TEST_F(Theory, TheReducedFormDependsOnNoInfinitesimalAndDiffersByOne) {
  always([&] {
    const Game g = random_hot(calc, 3);
    const Game small = pick(0, 1) == 0 ? random_all_small(calc, 2) : tiny(calc, number(pick(1, 3)));
    const Game simplest = reduced(calc, g);
    RC_ASSERT(is_infinitesimal(calc, minus(g, simplest)));
    RC_ASSERT(reduced(calc, plus(g, small)) == simplest);
    for (const Game option : options(calc, simplest, Player::left)) RC_ASSERT(reduced(calc, option) == option);
  });
}

TEST_F(Theory, IncentivesAreTheMaximalGains) {
  always([&] {
    const Game g = random_game(calc, 2);
    std::vector<Game> gains;
    for (const Game option : options(calc, g, Player::left)) gains.push_back(minus(option, g));
    for (const Game option : options(calc, g, Player::right)) gains.push_back(minus(g, option));
    const std::vector<Game> found = incentives(calc, g);
    for (const Game gain : gains) {
      const auto beats = [&](Game other) { return compare(calc, gain, other) == Order::less; };
      RC_ASSERT(std::ranges::count(found, gain) == (std::ranges::any_of(gains, beats) ? 0 : 1));
    }
  });
}

TEST_F(Theory, AtomicWeightsAddAndCountUpsBesideARemoteStar) {
  always([&] {
    const Game g = random_all_small(calc, 3);
    const Game h = random_all_small(calc, 2);
    const Game weight = atomic_weight(calc, g);
    RC_ASSERT(atomic_weight(calc, plus(g, h)) == plus(weight, atomic_weight(calc, h)));
    const Game rest = minus(g, norton_product(calc, weight, ups(1)));
    RC_ASSERT(compare(calc, rest, plus(ups(1), nimber(64))) == Order::less);
    RC_ASSERT(compare(calc, rest, plus(ups(-1), nimber(64))) == Order::greater);
  });
  EXPECT_EQ(atomic_weight(calc, tiny(calc, number(1))), number(0));
  EXPECT_THROW(atomic_weight(calc, number(1)), DomainError);
}

TEST_F(Theory, NortonProductsAreLinearAndKeepOrder) {
  always([&] {
    const Game g = random_of_day(3);
    const Game h = random_of_day(2);
    Game unit = random_of_day(3);
    if (outcome(calc, unit) != Outcome::L) unit = plus(ups(2), random_of_day(1) == Game{} ? Game{} : nimber(1));
    const auto times = [&](Game count) { return norton_product(calc, count, unit); };
    RC_ASSERT(times(plus(g, h)) == plus(times(g), times(h)));
    RC_ASSERT(outcome(calc, times(g)) == outcome(calc, g));
  });
  EXPECT_THROW(norton_product(calc, number(1), nimber(1)), DomainError);
}

TEST_F(Theory, ConwayProductsAreThoseOfTheDefinition) {
  always([&] {
    const Game g = pick(0, 1) == 0 ? random_of_day(2) : number(Rational(pick(-7, 7), 2));
    const Game h = random_of_day(2);
    RC_ASSERT(conway_product(calc, g, h) == product_by_definition(g, h));
  });
  for (int m = 0; m < 18; ++m) {
    for (int n = 0; n <= m; ++n) {
      EXPECT_EQ(conway_product(calc, nimber(m), nimber(n)), product_by_definition(nimber(m), nimber(n)));
    }
  }
}

TEST_F(Theory, EachPowerOfUpIsInfinitesimalBesideTheLast) {
  Game sum;
  for (int n = 1; n <= 6; ++n) {
    EXPECT_EQ(up_nth(calc, n), braces(Game{}, minus(nimber(1), sum)));
    sum = plus(sum, up_nth(calc, n));
    EXPECT_EQ(up_sum(calc, n), sum);
    EXPECT_EQ(outcome(calc, minus(up_nth(calc, n), multiple(calc, 5, up_nth(calc, n + 1)))), Outcome::L);
  }
  EXPECT_EQ(uptimal(calc, "-0.102*"), minus(nimber(1), plus(ups(1), multiple(calc, 2, up_nth(calc, 3)))));
  for (const char* text : {"", "1.2", "0.1x", "*", "0.1**"}) EXPECT_THROW(uptimal(calc, text), DomainError) << text;
}

}  // namespace
}  // namespace cgt
