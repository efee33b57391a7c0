#include "prove/prover.h"

#include <algorithm>

#include "base/error.h"
#include "prove/strategy/induction.h"
#include "prove/strategy/lemmas.h"
#include "prove/strategy/planner.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_lemmas = 40;
constexpr std::uint64_t steps_for_a_sample = 2'000'000;

Schema schema_of_step(const Statement& step, std::vector<Term> variables, Term condition) {
  variables.insert(variables.end(), step.variables.begin(), step.variables.end());
  Schema schema(Schema::Source::step, step.place, variables, condition && step.condition, step.conclusion);
  schema.is_insistent = true;
  return schema;
}

class Prover {
 public:
  Prover(Interpreter& interpreter, const Problem& problem)
      : problem_(problem),
        terms_(interpreter.calculator()),
        planner_(session_),
        translator_(interpreter, terms_, [this](Term truth) { return planner_.proves_simply(truth); }) {
    session_.observer = problem.observer;
  }

  Result prove() {
    return guarded([&] {
      std::vector<Claim> steps;
      for (const Lemma& step : problem_.steps) steps.push_back(step.claim);
      settle(cases_of(translator_, problem_.goal, steps, problem_.theorem ? &*problem_.theorem : nullptr));
    });
  }

  std::optional<Formula> find_formula() {
    std::optional<Formula> formula;
    const Result result = guarded([&] {
      const std::optional<std::string> name = fit_hole(formula);
      if (!name) return;
      std::vector<Case> cases;
      each_case_of(translator_, problem_.goal, [&](Scope& scope, const Range& range) {
        const Symbolic side = translator_.evaluate(scope, problem_.goal.body);
        const Symbolic answer = read_formula(translator_, formula.value().text, *name, range.variables[0]);
        Case& one = cases.emplace_back();
        static_cast<Statement&>(one) = {range.variables, range.condition(),
                                        translator_.holds(side, Relation::equal, answer)};
        one.declared = range.declared;
        one.range = one.condition;
      });
      settle(cases);
    });
    if (formula) formula->result = result;
    return formula;
  }

 private:
  Result guarded(FunctionRef<void()> work) {
    try {
      work();
    } catch (const GiveUp& failure) {
      result_.obstacle = failure.obstacle();
    } catch (const SolverError& error) {
      result_.obstacle = {Obstacle::Kind::solver_failed, error.what()};
    } catch (const LimitError&) {
      result_.obstacle = {Obstacle::Kind::not_understood, "a claim so large"};
    } catch (const DomainError&) {
      result_.obstacle = {Obstacle::Kind::not_understood, "a part of this claim"};
    }
    return result_;
  }

  /// The name of the one integer that the side depends on, if a formula fits its values.
  std::optional<std::string> fit_hole(std::optional<Formula>& formula) {
    const Translator::Aside aside(translator_);
    std::vector<Range> ranges;
    each_case_of(translator_, problem_.goal, [&](Scope& /*scope*/, const Range& range) { ranges.push_back(range); });
    if (ranges.size() != 1 || ranges[0].variables.size() != 1 || !ranges[0].binders.empty()) return std::nullopt;
    if (ranges[0].variables[0]->sort != Sort::integer) return std::nullopt;
    const std::string name(problem_.goal.document->tree().name(ranges[0].declared[0]));
    const Integer first = lower_bound(ranges[0].variables[0], ranges[0].guard).value_or(0).floor();
    const std::optional<Fitted> fitted = fit_values([&](const Integer& n) { return sample_at(n); }, first, name);
    if (!fitted) return std::nullopt;
    formula = {fitted->text, {}};
    return name;
  }

  std::optional<Symbolic> sample_at(const Integer& n) {
    Budget& whole = terms_.calculator().budget();
    std::optional<Symbolic> found;
    translator_.sample = n;
    try {
      Budget part = whole.within_steps(steps_for_a_sample);
      const Interpreter::Turn turn(translator_.interpreter(), part);
      each_case_of(translator_, problem_.goal, [&](Scope& scope, const Range& /*range*/) {
        const Symbolic side = translator_.evaluate(scope, problem_.goal.body);
        if (side.is(Symbolic::Type::game)) value(side.term);
        if (side.term.exists() && is_concrete(side.term)) found = side;
      });
    } catch (const Interrupted&) {
      whole.check();
    } catch (const GiveUp&) {
      // The values before it may be enough.
    }
    translator_.sample.reset();
    return found;
  }

  void settle(const std::vector<Case>& cases) {
    const std::vector<Obligation> obligations = translator_.obligations();
    Grounds grounds;
    if (!is_defined(obligations, cases, grounds)) return;
    if (std::ranges::all_of(cases, [&](const Case& one) { return planner_.proves_simply(!one.range); })) {
      result_.status = Result::Status::no_case;
      return;
    }
    for (const Case& one : cases) {
      const std::optional<Grounds> found = planner_.prove(translator_, goal_of(one));
      if (!found)
        return fail({session_.solver_gave_up ? Obstacle::Kind::solver_gave_up : Obstacle::Kind::not_found, ""}, cases);
      grounds.add(*found);
    }
    succeed(grounds, cases);
  }

  bool is_defined(const std::vector<Obligation>& obligations, const std::vector<Case>& cases, Grounds& grounds) {
    Term all = terms_.truth(true);
    for (const Obligation& obligation : obligations) all = all && obligation.truth;
    if (planner_.proves_simply(all)) return true;
    for (const Obligation& obligation : obligations) {
      // It is the denial of a conjunction: the path, and that what is needed fails.
      const Statement statement{subterms(obligation.truth, Kind::variable), terms_.truth(true), obligation.truth};
      const std::optional<Grounds> found =
          planner_.prove(translator_, {statement, cited_lemmas(), [&] { return other_lemmas(); }});
      if (!found) return fail(obligation.obstacle, cases), false;
      grounds.add(*found);
    }
    grounds.induction.clear();
    return true;
  }

  Goal goal_of(const Case& one) {
    Goal goal{one, cited_lemmas(), [this] { return other_lemmas(); }};
    for (const Statement& step : one.steps) {
      if (is_true(step.conclusion)) continue;
      const bool is_conditional = problem_.steps[step.place].assumes_theorem;
      (is_conditional ? goal.hypotheses : goal.given).push_back(schema_of_step(step, {}, one.shared.condition));
      if (!is_conditional && !one.shared.variables.empty() && (step.conclusion->unknowns & TermNode::holds_call) != 0) {
        goal.given.push_back(schema_of_step(step, one.shared.variables, one.shared.condition));
        goal.given.back().is_insistent = false;
      }
    }
    // Every step of one proof, and its theorem, must go by the same measure.
    const std::vector<Term> sized = inductive_variables(one.shared.variables);
    for (const Statement& theorem : one.theorem) {
      const Statement whole{one.shared.variables, one.shared.condition && theorem.condition, theorem.conclusion};
      if (!sized.empty())
        goal.hypotheses.push_back(hypothesis(Schema::Source::theorem, whole, sized, one.shared.condition));
    }
    return goal;
  }

  const std::vector<Schema>& cited_lemmas() {
    if (!cited_) cited_ = lemmas(true);
    return *cited_;
  }

  const std::vector<Schema>& other_lemmas() {
    if (!others_) others_ = lemmas(false);
    return *others_;
  }

  /// The nearest first.
  std::vector<Schema> lemmas(bool are_cited) {
    std::vector<Schema> schemas;
    for (std::size_t place = problem_.lemmas.size(); place-- > 0 && schemas.size() < most_lemmas;) {
      const Lemma& lemma = problem_.lemmas[place];
      if (lemma.is_cited != are_cited || lemma.assumes_theorem) continue;
      if (!are_cited && !share_a_function(problem_.goal, lemma.claim)) continue;
      std::ranges::move(schemas_of(translator_, lemma.claim, place, are_cited), std::back_inserter(schemas));
    }
    return schemas;
  }

  static NodeId declaration_of(Term variable, const std::vector<Case>& cases) {
    for (const Case& one : cases) {
      const auto found = std::ranges::find(one.variables, variable);
      if (found != one.variables.end()) return one.declared[static_cast<std::size_t>(found - one.variables.begin())];
    }
    return no_node;
  }

  void fail(Obstacle obstacle, const std::vector<Case>& cases) {
    result_.obstacle = std::move(obstacle);
    for (const Substitution& model : planner_.models()) {
      std::vector<Candidate> candidates;
      for (const auto& [variable, number] : model) {
        if (const NodeId declared = declaration_of(variable, cases); declared != no_node)
          candidates.push_back({declared, number->numbers[0]});
      }
      std::ranges::sort(candidates, {}, &Candidate::declared);
      if (!candidates.empty()) result_.candidates.push_back(std::move(candidates));
    }
  }

  void succeed(Grounds grounds, const std::vector<Case>& cases) {
    const Claim& goal = problem_.goal;
    const bool is_the_theorem = problem_.theorem && problem_.theorem->body == goal.body && goal.clauses.empty();
    // One link of the theorem is only a step towards it, unless it is the only one.
    const bool is_all_of_it =
        goal.part == Claim::Part::truth &&
        (!goal.link || goal.document->tree()[ungrouped(goal.document->tree(), goal.body)].child_count == 3);
    if (grounds.assumes_theorem) {
      for (const Term variable : inductive_variables(cases[0].shared.variables)) grounds.induction.push_back(variable);
    }
    Proof& proof = result_.proof;
    for (const Term variable : grounds.induction) {
      const NodeId declared = declaration_of(variable, cases);
      if (declared == no_node) continue;
      const std::string name(goal.document->tree().name(declared));
      if (std::ranges::find(proof.induction, name) == proof.induction.end()) proof.induction.push_back(name);
    }
    proof.lemmas.assign(grounds.lemmas.begin(), grounds.lemmas.end());
    proof.steps.assign(grounds.steps.begin(), grounds.steps.end());
    proof.guesses.assign(grounds.guesses.begin(), grounds.guesses.end());
    proof.theorems.assign(grounds.theorems.begin(), grounds.theorems.end());
    proof.assumes_theorem = grounds.assumes_theorem && !(is_the_theorem && is_all_of_it);
    if (problem_.keeps_queries) proof.queries = std::move(session_.queries);
    result_.status = Result::Status::proved;
  }

  const Problem& problem_;
  Terms terms_;
  Session session_;
  Planner planner_;
  Translator translator_;
  std::optional<std::vector<Schema>> cited_;
  std::optional<std::vector<Schema>> others_;
  Result result_;
};

}  // namespace

Result prove(Interpreter& interpreter, const Problem& problem) { return Prover(interpreter, problem).prove(); }

std::optional<Formula> find_formula(Interpreter& interpreter, const Problem& problem) {
  return Prover(interpreter, problem).find_formula();
}

}  // namespace cgt::prove
