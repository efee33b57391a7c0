#include "prove/strategy/planner.h"

#include <algorithm>

#include "prove/strategy/induction.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr int last_round = 5;
constexpr int last_round_for_a_guess = 2;
constexpr int deepest_guess = 8;
constexpr std::size_t most_rows = 24;
constexpr std::size_t most_models = 12;

std::vector<Schema> together(std::vector<Schema> first, const std::vector<Schema>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// Whether the truth has a summand that takes more than one unfolding to go.
bool has_multiples(Term truth) {
  return std::ranges::any_of(subterms(truth, Kind::sum), [](Term sum) {
    return !std::ranges::all_of(Sum(sum).parts, is_concrete, &Sum::Part::count);
  });
}

}  // namespace

void Grounds::add(const Grounds& other) {
  induction.insert(induction.end(), other.induction.begin(), other.induction.end());
  lemmas.insert(other.lemmas.begin(), other.lemmas.end());
  steps.insert(other.steps.begin(), other.steps.end());
  guesses.insert(other.guesses.begin(), other.guesses.end());
  theorems.insert(other.theorems.begin(), other.theorems.end());
  assumes_theorem = assumes_theorem || other.assumes_theorem;
}

/// The attempts at one goal, which take their rounds in turn.
class Planner::Search {
 public:
  Search(Planner& planner, Translator& translator, const Goal& goal)
      : planner_(planner),
        translator_(translator),
        goal_(goal),
        statement_(goal.statement),
        assumption_(statement_.condition && !statement_.conclusion),
        sized_(inductive_variables(statement_.variables)),
        calls_(subterms(assumption_, Kind::call)) {}

  std::optional<Grounds> run() {
    const bool has_theorem = std::ranges::any_of(calls_, [](Term call) { return bool(call->function->formula); });
    const bool recurs = !sized_.empty() && (!calls_.empty() || has_multiples(assumption_));
    // What can be had from the rules of a game is not taken from a theorem about it.
    if (has_theorem && goal_.hypotheses.empty() && sized_.size() <= 3 && start(goal_.given, sized_, 0, false))
      return grounds_;
    plans_.clear();
    if (start(goal_.given, {}, 0)) return grounds_;
    if (!goal_.hypotheses.empty() && start(together(goal_.given, goal_.hypotheses), {}, 0, true, true)) return grounds_;
    if (recurs && start(goal_.given, sized_, 0)) return grounds_;
    std::vector<Schema> known = goal_.given;
    if (goal_.find_lemmas) known = together(known, goal_.find_lemmas());
    if (known.size() > goal_.given.size() && (start(known, {}, 0) || (recurs && start(known, sized_, 0))))
      return grounds_;

    if (!calls_.empty()) {
      const std::vector<Schema> guessed = planner_.guessed_lemmas(translator_, calls_met(), known);
      const Term beyond = beyond_first_cases(statement_);
      known = together(known, guessed);
      if (!guessed.empty() && start(known, {}, 0)) return grounds_;
      if (recurs) plans_.clear();
      assumption_ = assumption_ && beyond;
      if (recurs && start(known, sized_, 0)) return grounds_;
    }
    if (!goal_.hypotheses.empty() && (recurs || known.size() > goal_.given.size()) &&
        start(together(known, goal_.hypotheses), {}, 0, true, true)) {
      return grounds_;
    }
    for (int round = 1; round <= (planner_.guessing_depth_ > 0 ? last_round_for_a_guess : last_round); ++round) {
      if (std::ranges::any_of(plans_, [&](Plan& plan) { return advance(plan, round); })) return grounds_;
      if (round == 1 && sized_.size() > 1 && recurs && by_each_variable(known)) return grounds_;
      if (round == 2 && !recurs && !sized_.empty() && start(known, sized_, 2)) return grounds_;
    }
    return std::nullopt;
  }

 private:
  struct Plan {
    std::unique_ptr<Attempt> attempt;
    std::vector<Term> measured;
    bool has_hypotheses;
  };

  bool by_each_variable(const std::vector<Schema>& known) {
    return std::ranges::any_of(sized_, [&](Term variable) {
      const bool succeeds = start(known, {variable}, 1);
      plans_.pop_back();
      return succeeds;
    });
  }

  bool start(std::vector<Schema> schemas, std::vector<Term> measured, int round, bool may_cite_theorems = true,
             bool has_hypotheses = false) {
    if (!measured.empty())
      schemas.push_back(hypothesis(Schema::Source::induction, statement_, measured, statement_.condition));
    plans_.push_back({std::make_unique<Attempt>(planner_.session_, assumption_, std::move(schemas), may_cite_theorems),
                      std::move(measured), has_hypotheses});
    return advance(plans_.back(), round);
  }

  bool advance(Plan& plan, int round) {
    if (plan.attempt->succeeds_by(round)) return note_grounds(plan), true;
    const Substitution& model = plan.attempt->model();
    std::vector<Substitution>& models = planner_.models_;
    if (planner_.guessing_depth_ == 0 && !model.empty() && std::ranges::find(models, model) == models.end()) {
      if (models.size() == most_models) models.erase(models.begin());
      models.push_back(model);
    }
    return false;
  }

  void note_grounds(const Plan& plan) {
    grounds_.theorems = plan.attempt->facts().theorems;
    grounds_.assumes_theorem = plan.has_hypotheses;
    for (const Schema* schema : plan.attempt->facts().schemas_used()) {
      if (schema->source == Schema::Source::lemma) grounds_.lemmas.insert(schema->place);
      if (schema->source == Schema::Source::step) grounds_.steps.insert(schema->place);
      if (schema->source == Schema::Source::guess) grounds_.add(planner_.rows_[schema->place].grounds);
      if (schema->source == Schema::Source::induction) grounds_.induction = plan.measured;
    }
  }

  /// The newest first, as those are the ones that the others rest on.
  std::vector<Term> calls_met() const {
    std::vector<Term> calls = calls_;
    for (const Plan& plan : plans_)
      calls.insert(calls.end(), plan.attempt->facts().calls().begin(), plan.attempt->facts().calls().end());
    std::ranges::reverse(calls);
    return calls;
  }

  Planner& planner_;
  Translator& translator_;
  const Goal& goal_;
  const Statement& statement_;
  Term assumption_;
  std::vector<Term> sized_;
  std::vector<Term> calls_;
  std::deque<Plan> plans_;
  Grounds grounds_;
};

bool Planner::proves_simply(Term truth) {
  if (truth.is(Kind::truth)) return is_true(truth);
  const bool is_arithmetic = subterms(truth, Kind::sum).empty() && subterms(truth, Kind::power).empty();
  return Attempt(session_, !truth, {}, true).succeeds_by(is_arithmetic ? 0 : 1);
}

std::optional<Grounds> Planner::prove(Translator& translator, const Goal& goal) {
  if (is_false(goal.statement.condition && !goal.statement.conclusion)) return Grounds();
  return Search(*this, translator, goal).run();
}

std::vector<Schema> Planner::guessed_lemmas(Translator& translator, const std::vector<Term>& calls,
                                            const std::vector<Schema>& lemmas) {
  std::vector<Schema> general;
  std::ranges::copy_if(lemmas, std::back_inserter(general),
                       [](const Schema& schema) { return schema.source == Schema::Source::lemma; });
  for (const Term call : calls) {
    const Term row = row_of(call);
    if (!row.exists() || row->function->formula || std::ranges::find(rows_, row, &Row::call) != rows_.end()) continue;
    if (rows_.size() == most_rows || guessing_depth_ == deepest_guess || session_.is_spent()) break;
    const std::size_t place = rows_.size();
    rows_.push_back({row});
    for (const Guess& guess : guesses_for(translator, row)) {
      ++guessing_depth_;
      const std::optional<Grounds> grounds = prove(translator, {guess.statement, {}, [&] { return general; }});
      --guessing_depth_;
      if (!grounds) continue;
      Row& proved = rows_[place];
      proved.grounds = *grounds;
      proved.grounds.induction.clear();
      proved.grounds.guesses.insert(guess.text);
      Schema& schema = proved.schema.emplace(Schema::Source::guess, place, guess.statement.variables,
                                             guess.statement.condition, guess.statement.conclusion);
      schema.usual.clear();
      schema.is_total = guess.is_equation;
      break;
    }
  }
  std::vector<Schema> guessed;
  for (const Row& row : rows_) {
    if (row.schema) guessed.push_back(*row.schema);
  }
  return guessed;
}

}  // namespace cgt::prove
