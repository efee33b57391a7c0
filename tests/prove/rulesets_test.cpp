// The definitions of built-in rulesets, and the theorems that give their values, are trusted. Here both meet the
// engine.

#include <gtest/gtest.h>

#include "prove/strategy/planner.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"
#include "proving.h"

namespace cgt::test {
namespace {

using prove::Kind;
using prove::Term;

/// Visits each choice of values from `least` to `greatest` for the variables.
void each_choice(std::span<const Term> variables, int least, int greatest, prove::Substitution& values,
                 FunctionRef<void()> visit) {
  if (variables.empty()) return visit();
  for (int k = least; k <= greatest; ++k) {
    values[variables[0]] = variables[0].terms().number(k);
    each_choice(variables.subspan(1), least, greatest, values, visit);
  }
}

struct Sizes {
  int least;
  int greatest;
  int greatest_for_the_theorem = 0;  ///< 0 if there is none.
};

/// The position is a call in the variables a, b and c.
void expect_as_the_engine(const std::string& position, Sizes sizes) {
  SCOPED_TRACE(position);
  Proving proving("*(a + b + c) = " + position + " for a, b, c in naturals\n");
  prove::Terms terms(proving.interpreter.calculator());
  prove::Session session;
  prove::Planner planner(session);
  prove::Translator translator(proving.interpreter, terms, [&](Term truth) { return planner.proves_simply(truth); });
  const Term call = subterms(cases_of(translator, proving.claim_of(proving.last())).at(0).conclusion, Kind::call).at(0);
  const std::vector<Term> variables = subterms(call, Kind::variable);
  const Term body = at_arguments(call->function->body, call);
  prove::Substitution values;
  each_choice(variables, sizes.least, sizes.greatest, values, [&] {
    const Term by_engine = substitute(call, values);
    ASSERT_TRUE(by_engine.is(Kind::known));
    ASSERT_TRUE(is_true(identical(substitute(body, values), by_engine))) << dump(values[variables[0]]);
  });
  ASSERT_EQ(static_cast<bool>(call->function->formula), sizes.greatest_for_the_theorem > 0);
  if (!call->function->formula) return;
  const Term formula = call->function->formula(call);
  each_choice(variables, sizes.least, sizes.greatest_for_the_theorem, values, [&] {
    ASSERT_TRUE(is_true(equal_games(substitute(formula, values), substitute(call, values))))
        << dump(values[variables[0]]);
  });
}

TEST(Rulesets, Stalks) {
  expect_as_the_engine(R"(hackenbush("B"^a + "R"^b + "B"^c))", {0, 3, 5});
  expect_as_the_engine(R"(hackenbush("RR" + "B"^a + "R" + "B"^b))", {0, 3, 6});
  expect_as_the_engine(R"(hackenbush("G"^a))", {0, 6, 20});
  expect_as_the_engine(R"(hackenbush("R"^a + "G"^b + "B"^c))", {0, 3});
}

TEST(Rulesets, Cakes) {
  expect_as_the_engine("cutcake(a, b)", {1, 4, 20});
  for (const std::string side : {"1", "2", "3", "6", "9"}) {
    expect_as_the_engine("cutcake(" + side + ", a)", {1, 2, 40});
    expect_as_the_engine("cutcake(a, " + side + ")", {1, 2, 40});
  }
  expect_as_the_engine("maundy_cake(a, b)", {1, 6});
}

TEST(Rulesets, Heaps) {
  expect_as_the_engine("nim(a, b, c)", {0, 3, 8});
  expect_as_the_engine("wythoff(a, b)", {0, 5});
}

TEST(Rulesets, SubtractionGames) {
  expect_as_the_engine("subtraction([1, 3, 4], a)", {0, 12, 300});
  expect_as_the_engine("subtraction([2, 4, 7], a)", {0, 12, 300});
  expect_as_the_engine("subtraction([3, 8, 11, 40], a)", {0, 12, 600});
  expect_as_the_engine("partizan_subtraction([1, 3], [2, 3], a)", {0, 10});
}

TEST(Rulesets, OctalGames) {
  expect_as_the_engine("kayles(a)", {0, 7, 600});
  for (const std::string code : {"0.07", "0.137", "0.4", "0.51", "4.3", "0.75"}) {
    expect_as_the_engine("octal(\"" + code + "\", a)", {0, 7, 600});
  }
  expect_as_the_engine(R"(octal("0.007", a))", {0, 9});
}

}  // namespace
}  // namespace cgt::test
