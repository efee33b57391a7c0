// Holds the prover to the engine on random claims, with no search for counterexamples before it.
// CGT_SOUNDNESS="SEED CLAIMS" in the environment picks other claims, or more.

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/error.h"
#include "eval/value_text.h"
#include "fact_audit.h"
#include "prove/strategy/planner.h"
#include "prove/terms/arithmetic.h"
#include "proving.h"
#include "random_claims.h"
#include "support/paths.h"

namespace cgt::test {
namespace {

constexpr std::uint64_t steps_for_a_case = 200'000;
constexpr std::uint64_t steps_for_a_proof = 1'500'000;
constexpr std::size_t most_facts_for_a_proof = 1'200;

enum class AtPoint : std::uint8_t { holds, fails, undefined, out_of_range, unknown };

/// What a run has come to.
struct Record {
  Tally facts;
  std::size_t proved = 0;
  std::size_t false_claims = 0;
  std::size_t translations = 0;
};

struct TooManyFacts {};

/// One claim, and the engine's answers for it.
class Trial {
 public:
  Trial(const std::string& text, prove::Dice& dice, Record& record)
      : proving_(text + "\n"), calc_(proving_.interpreter.calculator()), dice_(dice), record_(record) {}

  bool is_well_formed() {
    const auto& statements = proving_.document->statements();
    if (statements.empty() || std::ranges::any_of(statements, &BoundStatement::broken)) return false;
    if (proving_.document->tree().kind(proving_.last().node) != NodeKind::claim) return false;
    claim_ = proving_.claim_of(proving_.last());
    range_.emplace(*proving_.document, claim_.clauses);
    return !range_->unknowns().empty();
  }

  /// Whether it holds at the first few points that are in its range.
  bool looks_true() {
    int held = 0;
    for (int tries = 0; tries < 40 && held < 5; ++tries) {
      const AtPoint found = engine_at(next_point());
      if (found != AtPoint::holds && found != AtPoint::out_of_range) return false;
      held += found == AtPoint::holds ? 1 : 0;
    }
    return held > 0;
  }

  /// Wherever its obligations hold, the engine gives the term's truth, and no error.
  void check_translation() {
    try {
      within(steps_for_a_proof, [&] { translate_and_compare(); });
    } catch (const prove::GiveUp&) {
      // It proves nothing then.
    } catch (const LimitError&) {
      // Likewise.
    } catch (const DomainError&) {
      // Likewise.
    }
  }

  void check_proof() {
    FactAudit audit(calc_, dice_, record_.facts);
    std::size_t facts_given = 0;
    prove::Problem problem;
    problem.goal = claim_;
    problem.observer = [&](const prove::Facts& facts) {
      audit.audit(facts);
      if ((facts_given += facts.all().size()) > most_facts_for_a_proof) throw TooManyFacts();
    };
    auto status = prove::Result::Status::unproved;
    try {
      within(steps_for_a_proof, [&] {
        const prove::Result result = prove::prove(proving_.interpreter, problem);
        EXPECT_NE(result.obstacle.kind, prove::Obstacle::Kind::solver_failed) << result.obstacle.what;
        status = result.status;
      });
    } catch (const TooManyFacts&) {
      // It stays unproved.
    }
    for (const std::string& fault : audit.faults()) ADD_FAILURE() << fault;
    check_verdict(status);
  }

 private:
  void within(std::uint64_t steps, FunctionRef<void()> work) {
    Budget part = calc_.budget().within_steps(steps);
    try {
      const Interpreter::Turn turn(proving_.interpreter, part);
      work();
    } catch (const Interrupted&) {
      // What was not reached is not checked.
    }
  }

  prove::Point next_point() { return Points(calc_, dice_).point_of(*range_); }

  /// Also sets `case_`.
  AtPoint engine_at(const prove::Point& point) {
    AtPoint result = AtPoint::unknown;
    Interpreter& interpreter = proving_.interpreter;
    Frame frame(*proving_.document, proving_.last().frame_size);
    try {
      within(steps_for_a_case, [&] {
        bool has_case = false;
        const bool holds = range_->each_case(interpreter, frame, claim_.clauses, point, [&] {
          has_case = true;
          return interpreter.evaluate_truth(frame, claim_.body);
        });
        result = !holds ? AtPoint::fails : has_case ? AtPoint::holds : AtPoint::out_of_range;
      });
    } catch (const EvalError& error) {
      result = error.diagnostic().code == Code::limit ? AtPoint::unknown : AtPoint::undefined;
    }
    return result;
  }

  std::string text_of(const prove::Point& point) {
    std::string text = "at";
    for (const Value& value : point) text += " (" + short_value_text(calc_, value, 200).text + ")";
    return text;
  }

  void check_verdict(prove::Result::Status status) {
    const bool is_unproved = status == prove::Result::Status::unproved;
    record_.proved += status == prove::Result::Status::proved ? 1 : 0;
    for (int i = 0; i < (is_unproved ? 30 : 300); ++i) {
      const prove::Point point = next_point();
      const AtPoint found = engine_at(point);
      const bool is_false = found == AtPoint::fails || found == AtPoint::undefined;
      ASSERT_TRUE(is_unproved || !is_false) << "it was proved, but fails " << text_of(point);
      ASSERT_TRUE(status != prove::Result::Status::no_case || found != AtPoint::holds) << text_of(point);
      if (is_false) return static_cast<void>(++record_.false_claims);
    }
  }

  void translate_and_compare() {
    prove::Terms terms(calc_);
    prove::Session session;
    prove::Planner planner(session);
    prove::Translator translator(proving_.interpreter, terms, [&](prove::Term t) { return planner.proves_simply(t); });
    const std::vector<prove::Case> cases = cases_of(translator, claim_);
    for (int i = 0; i < 12; ++i) {
      const prove::Point point = next_point();
      const prove::Substitution values = values_at(point, cases);
      const auto is_met = [&](const prove::Obligation& each) { return is_true(substitute(each.truth, values)); };
      const AtPoint found = engine_at(point);
      if (cases.empty() || found == AtPoint::unknown || !std::ranges::all_of(translator.obligations(), is_met))
        continue;
      ASSERT_NE(found, AtPoint::undefined) << "its obligations are met " << text_of(point);
      prove::Term truth = terms.truth(true);
      for (const prove::Case& one : cases) truth = truth && substitute(implies(one.condition, one.conclusion), values);
      if (!truth.is(prove::Kind::truth)) continue;
      ASSERT_EQ(is_false(truth), found == AtPoint::fails) << dump(cases[0].conclusion) << '\n' << text_of(point);
      ++record_.translations;
    }
  }

  prove::Substitution values_at(const prove::Point& point, const std::vector<prove::Case>& cases) const {
    prove::Substitution values;
    for (const prove::Case& one : cases) {
      for (std::size_t i = 0; i < one.variables.size(); ++i) {
        for (std::size_t j = 0; j < point.size(); ++j) {
          if (range_->unknowns()[j].declared == one.declared[i])
            values[one.variables[i]] = term_for(one.variables[i], point[j]);
        }
      }
    }
    return values;
  }

  Proving proving_;
  Calculator& calc_;
  prove::Dice& dice_;
  Record& record_;
  prove::Claim claim_;
  std::optional<prove::EndlessRange> range_;
};

/// Another may be too short to meet every kind of claim.
bool is_the_usual_run() { return std::getenv("CGT_SOUNDNESS") == nullptr; }

/// Proofs are tried only for claims that look true, and one in `others` of the rest. All are translated.
Record hold_to_the_engine(std::size_t claims, std::size_t others,
                          const std::function<std::string(prove::Dice&)>& make) {
  std::uint64_t seed = 1;
  if (const char* choice = std::getenv("CGT_SOUNDNESS")) std::istringstream(choice) >> seed >> claims;
  Record record;
  for (std::uint64_t made = 0, tried = 0; tried < claims && !testing::Test::HasFailure(); ++made) {
    prove::Dice dice(seed << 32 | made);
    const std::string text = make(dice);
    SCOPED_TRACE(text);
    Trial trial(text, dice, record);
    if (!trial.is_well_formed()) continue;
    const bool is_tried = trial.looks_true() || dice.one_in(others);
    if (is_tried || !text.starts_with("let")) trial.check_translation();
    if (is_tried) trial.check_proof(), ++tried;
  }
  std::size_t facts = 0;
  for (const auto& [rule, count] : record.facts) facts += count;
  std::cout << "seed " << seed << ": " << record.proved << " proved, " << record.false_claims
            << " false; true at a point: " << facts << " facts, " << record.translations << " translations"
            << std::endl;
  EXPECT_TRUE(!is_the_usual_run() || (record.proved > 0 && record.false_claims > 0));
  EXPECT_GT(record.translations, 0U);
  return record;
}

TEST(Soundness, OfTheoremsWithASlip) {
  std::ostringstream file;
  file << std::ifstream(source_dir() + "/tests/cases/for-all/textbook.cgt").rdbuf();
  const std::vector<std::string> theorems = theorems_in(file.str());
  std::size_t next = 0;
  const Record record = hold_to_the_engine(300, 2, [&](prove::Dice& dice) {
    const std::string& theorem = theorems[next++ % theorems.size()];
    return dice.one_in(5) ? theorem : with_a_slip(dice, theorem);
  });
  for (int rule = static_cast<int>(prove::Rule::lemma); rule <= static_cast<int>(prove::Rule::nim_sums); ++rule) {
    EXPECT_TRUE(HasFailure() || !is_the_usual_run() || record.facts.contains(static_cast<prove::Rule>(rule)))
        << "no fact of rule " << rule;
  }
}

TEST(Soundness, OfRandomClaims) { hold_to_the_engine(200, 12, random_claim); }

TEST(Soundness, OfRandomRecursions) { hold_to_the_engine(60, 30, random_recursion); }

}  // namespace
}  // namespace cgt::test
