#include "game/fixture.h"

namespace cgt {
namespace {

class Forms : public EngineTest {
 protected:
  Form plain(Game g) { return plain_form(calc, g); }

  /// Another expression for the same tree, or now and then for a tree that is nearly the same.
  Form rewritten(Form g, int depth) {
    if (depth == 0 || pick(0, 3) == 0) return pick(0, 20) == 20 ? plain(value_of(calc, g)) : g;
    std::vector<Form> sides[2];
    for (const Player player : {Player::left, Player::right}) {
      std::vector<Form>& side = sides[static_cast<int>(player)];
      for (const Form option : options(calc, g, player)) side.insert(side.begin(), rewritten(option, depth - 1));
      if (!side.empty() && pick(0, 5) == 5) side.push_back(side.front());
    }
    return braces_form(calc, sides[0], sides[1]);
  }
};

TEST_F(Forms, HaveTheMovesAndValuesOfTheirDefinitions) {
  always([&] {
    const Form g = random_form(calc, 2);
    const naive::Tree tree = forest.of_expression(g);
    RC_ASSERT(forest.of_moves(g) == tree);
    RC_ASSERT(forest.of_value(value_of(calc, g)) == forest.canonical(tree));
    RC_ASSERT(known_value(calc, g) == std::optional(value_of(calc, g)));
  });
}

TEST_F(Forms, AreCombinedAsTheirTreesAre) {
  always([&] {
    const Form g = random_form(calc, 1);
    const Form h = random_form(calc, 1);
    const naive::Tree a = forest.of_moves(g);
    const naive::Tree b = forest.of_moves(h);
    RC_ASSERT(sum_form(calc, g, h) == sum_form(calc, h, g));
    RC_ASSERT(negative_form(calc, negative_form(calc, g)) == g);
    RC_ASSERT(forest.of_moves(difference_form(calc, g, h)) == forest.sum(a, forest.negative(b)));
    RC_ASSERT(forest.of_moves(multiple_form(calc, -2, g)) == forest.negative(forest.sum(a, a)));
    RC_ASSERT(forest.of_moves(ordinal_sum_form(calc, g, h)) == forest.ordinal_sum(a, b));
  });
}

TEST_F(Forms, OfManySummandsHaveOneHandleHoweverTheyAreAdded) {
  always([&] {
    std::vector<Form> terms;
    Form one_by_one;
    Game value;
    for (int count = pick(30, 150); count > 0; --count) {
      const Form number = plain(make_integer(calc, pick(-60, 60)));
      terms.push_back(pick(0, 2) == 0 ? number : braces_form(calc, {&number, 1}, {}));
      one_by_one =
          pick(0, 1) == 0 ? sum_form(calc, one_by_one, terms.back()) : sum_form(calc, terms.back(), one_by_one);
      value = add(calc, value, value_of(calc, terms.back()));
    }
    RC_ASSERT(one_by_one == sum_form(calc, terms));
    RC_ASSERT(one_by_one == sum_form(calc, summands(calc, one_by_one)));
    RC_ASSERT(negative_form(calc, negative_form(calc, one_by_one)) == one_by_one);
    RC_ASSERT(value_of(calc, one_by_one) == value);
  });
}

TEST_F(Forms, AreIdenticalExactlyIfTheirTreesAre) {
  always([&] {
    const Form g = random_form(calc, 2);
    const Form h = pick(0, 4) == 0 ? random_form(calc, 1) : rewritten(g, 2);
    RC_ASSERT(identical(calc, g, h) == (forest.of_expression(g) == forest.of_expression(h)));
  });
}

TEST_F(Forms, AreCanonicalOrImpartialExactlyIfTheirTreesAre) {
  always([&] {
    const Form g = pick(0, 1) == 0 ? random_form(calc, pick(1, 2)) : rewritten(plain(random_game(calc, 1)), 2);
    const naive::Tree tree = forest.of_expression(g);
    RC_ASSERT(is_canonical(calc, g) == (forest.canonical(tree) == tree));
    RC_ASSERT(is_impartial(calc, g) == forest.is_impartial(tree));
  });
}

TEST_F(Forms, FollowersAreAllThatMovesReach) {
  always([&] {
    const Form g = random_form(calc, 1);
    naive::Options wanted;
    for (std::vector<naive::Tree> waiting{forest.of_expression(g)}; !waiting.empty();) {
      const naive::Tree tree = waiting.back();
      waiting.pop_back();
      if (!wanted.insert(tree).second) continue;
      waiting.insert(waiting.end(), forest.left(tree).begin(), forest.left(tree).end());
      waiting.insert(waiting.end(), forest.right(tree).begin(), forest.right(tree).end());
    }
    naive::Options found;
    for (const Form follower : followers(calc, g)) found.insert(forest.of_moves(follower));
    RC_ASSERT(found == wanted);
  });
}

TEST_F(Forms, OppositeSummandsCancel) {
  always([&] {
    const Form g = random_form(calc, 2);
    const Form h = random_form(calc, 2);
    const Integer many = pow(Integer(10), 30);
    const Summand terms[] = {{g, many + 1}, {h, 1}, {g, -many}};
    RC_ASSERT(value_of(calc, sum_form(calc, terms)) == plus(value_of(calc, g), value_of(calc, h)));
  });
}

TEST_F(Forms, AnOrdinalSumDependsOnTheFormOfItsBase) {
  const Form left[] = {plain(number(-1))};
  const Form right[] = {plain(number(1))};
  const Form zero = braces_form(calc, left, right);
  EXPECT_EQ(value_of(calc, ordinal_sum_form(calc, zero, right[0])), number(Rational(1, 2)));
  EXPECT_EQ(value_of(calc, ordinal_sum_form(calc, Form{}, right[0])), number(1));
}

}  // namespace
}  // namespace cgt
