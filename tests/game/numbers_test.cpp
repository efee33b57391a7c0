// Integers and fractions on both sides of each change of representation, and games that are made of them.

#include <array>

#include "base/error.h"
#include "game/fixture.h"

namespace cgt {
namespace {

using Numbers = EngineTest;

/// Near a power of two, where a representation may end.
Integer awkward_integer() {
  const Integer n = (Integer(1) << pick(0, std::array{30, 30, 66, 200}[pick(0, 3)])) + pick(-2, 2);
  return pick(0, 1) == 0 ? n : -n;
}

Rational awkward_dyadic() {
  const Integer numerator = awkward_integer();
  return Rational::dyadic(numerator, pick(0, 1) == 0 ? pick(0, 5) : pick(0, 70));
}

TEST_F(Numbers, IntegersFormAnOrderedRing) {
  always([] {
    const Integer a = awkward_integer();
    const Integer b = awkward_integer();
    const Integer c = awkward_integer();
    RC_ASSERT(a + b - b == a);
    RC_ASSERT((a + b - b).hash() == a.hash());
    RC_ASSERT(a * (b + c) == a * b + a * c);
    RC_ASSERT((a < b) == ((b - a).sign() > 0));
    RC_ASSERT(Integer::parse(a.to_string()) == a);
    RC_ASSERT(((abs(a) ^ abs(b)) ^ abs(b)) == abs(a));
    RC_ASSERT((a >> 5) == floor_div(a, 32));
    if (b.is_zero()) return;
    const Integer rest = floor_mod(a, b);
    RC_ASSERT(floor_div(a, b) * b + rest == a);
    RC_ASSERT(abs(rest) < abs(b) && rest.sign() != -b.sign());
  });
}

TEST_F(Numbers, TheLongestHaveTheirGreatestCommonDivisor) {
  const Integer common = pow(Integer(7), 3001) + 2;
  const Integer a = pow(Integer(3), 20'000);
  EXPECT_EQ(gcd(a * common, pow(Integer(5), 13'000) * common), common);
  EXPECT_EQ(gcd(a * a, a * (a + 2)), a);
  EXPECT_EQ(gcd(a * common, 11 * common), common);

  const Budget unlimited;
  Budget spent = unlimited.within(Budget::Seconds(0));
  const BudgetScope scope(calc, spent);
  EXPECT_THROW(gcd(a, pow(Integer(5), 13'000)), Interrupted);
}

TEST_F(Numbers, FractionsFormAField) {
  always([] {
    const Rational x = awkward_dyadic() / pick(1, 9);
    const Rational y = awkward_dyadic();
    RC_ASSERT(x + y - y == x);
    RC_ASSERT(gcd((x * y).numerator(), (x * y).denominator()) == 1);
    RC_ASSERT(Rational::parse(x.to_string()) == x);
    RC_ASSERT(Rational::parse(y.to_binary(), 2) == y);
    RC_ASSERT(x.floor() <= x && x < x.floor() + 1);
    if (!y.is_zero()) RC_ASSERT(x / y * y == x);
  });
}

TEST_F(Numbers, AsGamesKeepTheirArithmeticAndOrder) {
  always([&] {
    const Rational x = awkward_dyadic();
    const Rational y = pick(0, 1) == 0 ? awkward_dyadic() : x + pick(-2, 2);
    RC_ASSERT(plus(number(x), number(y)) == number(x + y));
    RC_ASSERT(minus(number(x), number(y)) == number(x - y));
    RC_ASSERT(leq(calc, number(x), number(y)) == (x <= y));
    RC_ASSERT(as_plain(calc, plain_form(calc, number(x))) == std::optional(number(x)));
    RC_ASSERT(canonical(calc, options(calc, number(x), Player::left), options(calc, number(x), Player::right)) ==
              number(x));
  });
}

TEST_F(Numbers, TheSimplestBetweenTwoHasNoOptionBetweenThem) {
  always([&] {
    const Rational low = awkward_dyadic();
    const Rational high = low + abs(awkward_dyadic()) + Rational::dyadic(1, pick(0, 80));
    const Game between = braces(number(low), number(high));
    RC_ASSERT(between.is_number());
    RC_ASSERT(low < left_stop(calc, between) && left_stop(calc, between) < high);
    for (const Game option : options(calc, between, Player::left)) RC_ASSERT(left_stop(calc, option) <= low);
    for (const Game option : options(calc, between, Player::right)) RC_ASSERT(left_stop(calc, option) >= high);
  });
}

TEST_F(Numbers, TranslateAGameThatIsNoNumber) {
  always([&] {
    const Game g = random_game(calc, 2);
    const Game x = number(awkward_dyadic());
    if (g.is_number()) return;
    std::vector<Game> sides[] = {options(calc, g, Player::left), options(calc, g, Player::right)};
    for (std::vector<Game>& side : sides) {
      for (Game& option : side) option = plus(option, x);
    }
    RC_ASSERT(canonical(calc, sides[0], sides[1]) == plus(g, x));
  });
}

TEST_F(Numbers, CountUpsAndStarsOfAnySize) {
  always([&] {
    const Integer count = awkward_integer();
    const Integer m = abs(awkward_integer());
    const Integer n = abs(awkward_integer());
    const Game sum = plus(make_number_up_star(calc, {0, count, m}), make_number_up_star(calc, {0, 1, n}));
    RC_ASSERT(sum == make_number_up_star(calc, {0, count + 1, m ^ n}));
    RC_ASSERT(multiple(calc, count, plus(ups(1), nimber(m))) == plus(ups(count), nimber(count.is_odd() ? m : 0)));
    RC_ASSERT(outcome(calc, plus(ups(abs(count) + 2), nimber(m))) == Outcome::L);
    RC_ASSERT(braces(Game{}, plus(ups(abs(count) + 1), nimber(m))) == plus(ups(abs(count) + 2), nimber(m ^ 1)));
  });
}

TEST_F(Numbers, ThatAreNotDyadicCanBeComparedWithGames) {
  always([&] {
    const Game g = random_game(calc, 2);
    const Rational x(3 * pick(-4, 4) + 1, 3);
    const Game near = number(Rational::dyadic((x * (1 << 20)).floor(), 20));
    RC_ASSERT(compare(calc, g, x) == compare(calc, g, near));
  });
}

TEST_F(Numbers, PastTheLimitAreRefused) {
  EXPECT_THROW(pow(Integer(2), limits::number_bits + 1), LimitError);
  EXPECT_THROW(number(Rational(1, 3)), DomainError);
  EXPECT_THROW(options(calc, nimber(pow(Integer(10), 20)), Player::left), LimitError);
}

}  // namespace
}  // namespace cgt
