#pragma once

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "game/naive.h"
#include "game/values.h"
#include "support/random_games.h"

namespace cgt {

/// One Engine serves all the cases of a test, so that its caches are put to the test too.
class EngineTest : public testing::Test {
 protected:
  template <typename Property>
  static void always(const Property& property) {
    EXPECT_TRUE(rc::check(property));
  }

  Game number(const Rational& x) { return make_number(calc, x); }
  Game nimber(const Integer& n) { return make_nimber(calc, n); }
  Game ups(const Integer& n) { return make_ups(calc, n); }
  Game braces(Game left, Game right) { return canonical(calc, left, right); }
  Game plus(Game g, Game h) { return add(calc, g, h); }
  Game minus(Game g, Game h) { return subtract(calc, g, h); }

  Engine engine;
  Calculator calc{engine};
  naive::Forest forest{calc};
};

}  // namespace cgt
