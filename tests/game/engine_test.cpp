// Deep games, interruptions and threads.

#include "game/fixture.h"
#include "game/temperature.h"

namespace cgt {
namespace {

using Engines = EngineTest;

/// A sum of switches and stars, which takes time exponential in `count`.
Game crowd(Calculator& calc, int count) {
  Game sum;
  for (int i = 1; i <= count; ++i) {
    const Game threat = canonical(calc, make_nimber(calc, i), make_integer(calc, -3 * i - 1));
    sum = add(calc, sum, canonical(calc, make_integer(calc, i), threat));
  }
  return sum;
}

TEST_F(Engines, HandleGamesThatAreDeep) {
  constexpr int depth = 20'000;
  Form form = plain_form(calc, number(-1));
  for (int i = 0; i < depth; ++i) {
    const Form zero;
    form = braces_form(calc, {&zero, 1}, {&form, 1});
  }
  const Game g = value_of(calc, form);
  EXPECT_EQ(birthday(calc, g), depth + 1);
  EXPECT_EQ(outcome(calc, g), Outcome::L);
  EXPECT_EQ(negate(calc, negate(calc, g)), g);
  EXPECT_EQ(mean(calc, g), 0);
  EXPECT_TRUE(is_canonical(calc, form));
  EXPECT_TRUE(identical(calc, form, plain_form(calc, g)));
}

TEST_F(Engines, StopWhenCancelled) {
  const std::atomic<bool> cancelled = true;
  Budget budget({.cancelled = &cancelled});
  const BudgetScope scope(calc, budget);
  EXPECT_THROW(crowd(calc, 60), Interrupted);
}

TEST_F(Engines, KeepNothingOfWorkThatWasInterrupted) {
  std::optional<Game> result;
  for (double seconds = 1e-6; !result; seconds *= 1.3) {
    Budget budget({.deadline = Budget::after(Budget::Seconds(seconds))});
    const BudgetScope scope(calc, budget);
    try {
      result = crowd(calc, 6);
    } catch (const Interrupted& stop) {
      EXPECT_EQ(stop.cause(), Interrupted::Cause::time);
    }
  }
  Engine fresh_engine;
  Calculator fresh(fresh_engine);
  naive::Forest fresh_forest(fresh);
  const Game wanted = crowd(fresh, 6);
  EXPECT_EQ(forest.of_value(*result), fresh_forest.of_value(wanted));
  EXPECT_EQ(thermograph(calc, *result).left.corners, thermograph(fresh, wanted).left.corners);
}

TEST_F(Engines, GiveEveryThreadTheSameHandles) {
  Form results[4];
  std::vector<Thread> threads;
  for (Form& result : results) {
    threads.emplace_back([&] {
      Calculator own(engine);
      const Form parts[] = {plain_form(own, crowd(own, 6)), plain_form(own, make_nimber(own, Integer(1) << 70))};
      result = plain_form(own, value_of(own, braces_form(own, {&parts[0], 1}, {&parts[0], 1})));
      result = sum_form(own, result, sum_form(own, parts));
    });
  }
  for (Thread& thread : threads) thread.join();
  for (const Form result : results) EXPECT_EQ(result, results[0]);
}

}  // namespace
}  // namespace cgt
