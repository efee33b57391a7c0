// Compiled code gives the results and the errors of a plain walk of the tree.

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <variant>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/coerce.h"
#include "eval/random_programs.h"
#include "eval/tree_walker.h"
#include "eval/value_text.h"
#include "game/named_braces.h"

namespace cgt::test {
namespace {

std::shared_ptr<const Document> loaded(const std::string& text) {
  return load_document(std::make_shared<const Source>("test.cgt", text), FileSystem(), vocabulary());
}

NodeId expression_of(const Document& document, const BoundStatement& statement) {
  return document.tree().child(statement.node);
}

bool are_alike(Calculator& calc, const Value& compiled, const Value& walked) {
  if (is_short_game(calc, compiled) && is_short_game(calc, walked)) {
    const Form g = to_form(calc, compiled);
    const Form h = to_form(calc, walked);
    return value_of(calc, g) == value_of(calc, h) && identical(calc, g, h);
  }
  if (!compiled.is_stored() || !walked.is_stored()) return compiled.same_as(walked);
  return compiled.kind() == walked.kind() &&
         std::ranges::equal(compiled.stored(), walked.stored(),
                            [&](const Value& a, const Value& b) { return are_alike(calc, a, b); });
}

struct Tally {
  int values = 0;
  int errors = 0;
};

void compare_evaluators(const std::string& text, Tally& tally) {
  const std::shared_ptr<const Document> document = loaded(text);
  RC_LOG() << text;
  Engine engine;
  SharedDefinitions shared;
  Interpreter interpreter(engine, shared);
  Calculator& calc = interpreter.calculator();
  TreeWalker walker(calc, *document);
  for (const BoundStatement& statement : document->statements()) {
    if (statement.definition != nullptr || statement.broken) continue;
    RC_LOG() << "at: " << document->text(statement.node) << '\n';
    // A few of these games are too large for a test.
    const Budget unlimited;
    Budget budget = unlimited.within_steps(20'000);
    const Interpreter::Turn turn(interpreter, budget);
    Frame frame(*document, statement.frame_size);
    const NodeId id = expression_of(*document, statement);
    try {
      std::variant<Value, TreeWalker::Fault> expected;
      try {
        expected = walker.evaluate(frame, id);
      } catch (const TreeWalker::Fault& fault) {
        // Where nested braces could be sets or games, positions are games.
        if (fault.code == Code::ambiguous_notation) continue;
        expected = fault;
      }
      const auto* fault = std::get_if<TreeWalker::Fault>(&expected);
      try {
        const Value value = interpreter.evaluate(frame, id);
        RC_LOG() << "gives " << describe(calc, value) << ", against "
                 << (fault != nullptr ? fault->message : describe(calc, std::get<Value>(expected))) << '\n';
        RC_ASSERT(fault == nullptr && are_alike(calc, value, std::get<Value>(expected)));
        ++tally.values;
      } catch (const EvalError& error) {
        const Diagnostic& found = error.diagnostic();
        RC_LOG() << "fails with " << found.message << '\n';
        RC_ASSERT(fault != nullptr);
        RC_ASSERT(found.code == fault->code && found.span == fault->outer);
        RC_ASSERT((found.related.empty() ? found.span : found.related[0].span) == fault->inner);
        ++tally.errors;
      }
    } catch (const Interrupted&) {
      return;
    }
  }
}

TEST(Bytecode, AgreesWithATreeWalkOnSoundPrograms) {
  Tally tally;
  EXPECT_TRUE(rc::check([&] { compare_evaluators(random_program(1'000), tally); }));
  EXPECT_GT(tally.values, 100);
}

TEST(Bytecode, AgreesWithATreeWalkOnFaultyPrograms) {
  Tally tally;
  EXPECT_TRUE(rc::check([&] { compare_evaluators(random_program(15), tally); }));
  EXPECT_GT(tally.errors, 50);
}

class Positions : public testing::Test {
 protected:
  Value last_value(const std::string& text) {
    const std::shared_ptr<const Document> document = loaded(text);
    const BoundStatement& statement = document->statements().back();
    Frame frame(*document, statement.frame_size);
    return interpreter.evaluate(frame, expression_of(*document, statement));
  }

  Engine engine;
  SharedDefinitions shared;
  Interpreter interpreter{engine, shared};
};

TEST_F(Positions, GiveTheirOptionsToAnotherCalculatorAfterTheirFileHasGone) {
  const Form position = last_value("let h(n) = {h(n - s) for s in [1, 2] where s <= n}\nh(5)").form();
  Calculator other(engine);
  std::vector<std::string> texts;
  for (const Form option : options(other, position, Player::right)) texts.push_back(form_text(other, option));
  EXPECT_THAT(texts, testing::ElementsAre("h(4)", "h(3)"));
}

TEST_F(Positions, TakeTheNamesOfTheLatestVersionOfTheFile) {
  for (const std::string name : {"inner", "renamed"}) {
    const Value game = last_value(formatted("let {0}(n) = {{n | }}\nlet outer(n) = {{{0}(n) | }}\nouter(1)", name));
    Calculator& calc = interpreter.calculator();
    EXPECT_EQ(form_text(calc, options(calc, game.form(), Player::left).at(0)), name + "(1)");
  }
}

TEST_F(Positions, AreNotLeftHalfMadeByAnInterruption) {
  const std::string text = "let h(n) = {h(k) + h(n - 1 - k) for k in 0..n-1}\ngrundy(h(301))";
  const Budget unlimited;
  Budget brief = unlimited.within_steps(2'000);
  EXPECT_THROW((Interpreter::Turn(interpreter, brief), last_value(text)), Interrupted);
  EXPECT_EQ(last_value(text).small_integer(), 1);
}

}  // namespace
}  // namespace cgt::test
