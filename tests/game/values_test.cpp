// Values against the naive implementation, and the laws of the group.

#include "game/fixture.h"

namespace cgt {
namespace {

using Values = EngineTest;

TEST_F(Values, LiteralsHaveTheOptionsOfTheirDefinitions) {
  const naive::Tree up = forest.make({0}, {forest.nimber(1)});
  for (int eighths = -9; eighths <= 9; eighths += 3) {
    for (int n = 0; n <= 5; ++n) {
      const Rational x(eighths, 8);
      naive::Tree sum = forest.canonical(forest.sum(forest.number(x), forest.nimber(n)));
      for (int count = 0; count <= 5; ++count, sum = forest.canonical(forest.sum(sum, up))) {
        EXPECT_EQ(forest.of_value(make_number_up_star(calc, {x, count, n})), sum);
        EXPECT_EQ(forest.of_value(make_number_up_star(calc, {-x, -count, n})), forest.negative(sum));
        EXPECT_EQ(birthday(calc, make_number_up_star(calc, {x, count, n})), forest.birthday(sum));
      }
    }
  }
}

TEST_F(Values, CanonicalFormsAreThoseOfTheDefinition) {
  always([&] {
    std::vector<Game> sides[2];
    naive::Options trees[2];
    const Game shift = random_literal(calc);
    const bool small = pick(0, 1) == 1;
    for (int i = pick(0, 6); i > 0; --i) {
      const int side = pick(0, 1);
      sides[side].push_back(small ? plus(shift, random_all_small(calc, 2)) : random_game(calc, 2));
      trees[side].insert(forest.of_value(sides[side].back()));
    }
    const naive::Tree whole = forest.make(trees[0], trees[1]);
    RC_ASSERT(forest.of_value(canonical(calc, sides[0], sides[1])) == forest.canonical(whole));
  });
}

// Tinies and minies are infinitesimal but not all-small, and random games seldom are.
TEST_F(Values, SumsOfGamesBornByDayThreeAreThoseOfTheirOptions) {
  const std::vector<Game>& all = born_by_day(calc, 3);
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t j = i % 61; j < i; j += 61) {
      std::vector<Game> sides[2];
      for (const Player player : {Player::left, Player::right}) {
        for (const Game option : options(calc, all[i], player))
          sides[static_cast<int>(player)].push_back(plus(option, all[j]));
        for (const Game option : options(calc, all[j], player))
          sides[static_cast<int>(player)].push_back(plus(all[i], option));
      }
      ASSERT_EQ(plus(all[i], all[j]), canonical(calc, sides[0], sides[1])) << i << " " << j;
    }
  }
}

TEST_F(Values, OrderIsThatOfTheDefinition) {
  always([&] {
    const Game g = random_game(calc, 3);
    // Games that differ by little are the hard ones to compare.
    const Game h = pick(0, 1) == 0 ? random_game(calc, 3) : plus(g, random_all_small(calc, 1));
    const naive::Tree a = forest.of_value(g);
    const naive::Tree b = forest.of_value(h);
    RC_ASSERT(leq(calc, g, h) == forest.leq(a, b));
    RC_ASSERT(compare(calc, g, h) == order_from(forest.leq(a, b), forest.leq(b, a)));
    RC_ASSERT((g == h) == (a == b));
    RC_ASSERT(outcome(calc, g) == outcome_from(order_from(forest.leq(a, 0), forest.leq(0, a))));
  });
}

TEST_F(Values, OrderAgainstUpsAndStarsIsThatOfTheDefinition) {
  always([&] {
    const Game g = plus(random_game(calc, 3), ups(pick(-2, 2)));
    const Rational stop = pick(0, 1) == 0 ? left_stop(calc, g) : right_stop(calc, g);
    const naive::Tree a = forest.of_value(g);
    for (int count = -5; count <= 5; ++count) {
      const Game h = make_number_up_star(calc, {stop, count, pick(0, 9)});
      const naive::Tree b = forest.of_value(h);
      RC_ASSERT(compare(calc, g, h) == order_from(forest.leq(a, b), forest.leq(b, a)));
    }
  });
}

TEST_F(Values, SumsAndNegativesAreThoseOfTheDefinition) {
  always([&] {
    const Game g = random_game(calc, 2);
    const Game h = random_game(calc, 2);
    RC_ASSERT(forest.of_value(negate(calc, g)) == forest.negative(forest.of_value(g)));
    RC_ASSERT(forest.of_value(plus(g, h)) == forest.canonical(forest.sum(forest.of_value(g), forest.of_value(h))));
  });
}

TEST_F(Values, OrdinalSumsAreThoseOfTheDefinition) {
  always([&] {
    const Game g = random_game(calc, 1);
    const Game h = random_game(calc, 2);
    RC_ASSERT(forest.of_value(ordinal_sum(calc, g, h)) ==
              forest.canonical(forest.ordinal_sum(forest.of_value(g), forest.of_value(h))));
  });
}

TEST_F(Values, FormAPartiallyOrderedGroup) {
  always([&] {
    const Game g = random_game(calc, 3);
    const Game h = random_game(calc, 2);
    const Game k = random_game(calc, 2);
    RC_ASSERT(plus(g, h) == plus(h, g));
    RC_ASSERT(plus(plus(g, h), k) == plus(g, plus(h, k)));
    RC_ASSERT(minus(plus(g, h), h) == g);
    RC_ASSERT(negate(calc, plus(g, h)) == minus(negate(calc, g), h));
    RC_ASSERT(compare(calc, plus(g, k), plus(h, k)) == compare(calc, g, h));
    RC_ASSERT(outcome(calc, minus(g, h)) == outcome_from(compare(calc, g, h)));
    RC_ASSERT(multiple(calc, -3, k) == negate(calc, plus(k, plus(k, k))));
  });
}

TEST_F(Values, CanonicalFormIsIdempotent) {
  always([&] {
    const Game g = random_game(calc, 4);
    RC_ASSERT(canonical(calc, options(calc, g, Player::left), options(calc, g, Player::right)) == g);
    RC_ASSERT(forest.canonical(forest.of_value(g)) == forest.of_value(g));
  });
}

TEST_F(Values, StopsBirthdaysAndPredicatesFollowFromTheOptions) {
  always([&] {
    const Game g = random_game(calc, 3);
    RC_ASSERT(birthday(calc, g) == forest.birthday(forest.of_value(g)));
    RC_ASSERT(is_all_small(calc, g) == forest.is_all_small(forest.of_value(g)));
    RC_ASSERT(is_nimber(calc, g) == forest.is_impartial(forest.of_value(g)));
    const Game margin = number(Rational(1, 4096));
    RC_ASSERT(is_infinitesimal(calc, g) == (leq(calc, g, margin) && leq(calc, negate(calc, margin), g)));
    if (g.is_number()) return;
    std::set<Rational> stops[2];
    for (const Game option : options(calc, g, Player::left)) stops[0].insert(right_stop(calc, option));
    for (const Game option : options(calc, g, Player::right)) stops[1].insert(left_stop(calc, option));
    RC_ASSERT(left_stop(calc, g) == *stops[0].rbegin());
    RC_ASSERT(right_stop(calc, g) == *stops[1].begin());
  });
}

TEST_F(Values, AreListedAlikeByEveryEngine) {
  always([&] {
    const Game g = random_game(calc, 3);
    const Game h = random_game(calc, 3);
    Engine other_engine;
    Calculator other(other_engine);
    std::map<std::uint64_t, Game> copies;
    const std::function<Game(Game)> copy = [&](Game original) {
      if (!copies.contains(original.bits())) {
        std::vector<Game> sides[2];
        for (const Player player : {Player::right, Player::left}) {
          for (const Game option : options(calc, original, player))
            sides[static_cast<int>(player)].push_back(copy(option));
        }
        copies[original.bits()] = canonical(other, sides[0], sides[1]);
      }
      return copies[original.bits()];
    };
    const Game second = copy(h);
    RC_ASSERT(std::is_lt(listing_order(other, copy(g), second)) == std::is_lt(listing_order(calc, g, h)));
    RC_ASSERT(std::is_lt(listing_order(calc, g, h)) == std::is_gt(listing_order(calc, h, g)));
  });
}

TEST_F(Values, AreCountedByBirthday) {
  const std::size_t counts[] = {1, 4, 22, 1474};
  for (int day = 0; day <= 3; ++day) EXPECT_EQ(born_by_day(calc, day).size(), counts[day]);
}

}  // namespace
}  // namespace cgt
