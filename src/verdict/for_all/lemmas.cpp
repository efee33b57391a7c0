#include "verdict/for_all/lemmas.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace cgt {
namespace {

using Part = prove::Claim::Part;

/// Answers by their keys, for all the threads of an Engine.
template <typename Answer>
class Remembered {
 public:
  std::optional<Answer> find(const Digest& key) {
    const std::lock_guard lock(mutex_);
    const auto found = answers_.find(key);
    return found == answers_.end() ? std::nullopt : std::optional<Answer>(found->second);
  }
  void keep(const Digest& key, Answer answer) {
    const std::lock_guard lock(mutex_);
    answers_.insert_or_assign(key, std::move(answer));
  }

 private:
  std::mutex mutex_;
  std::unordered_map<Digest, Answer, Digest::Hash> answers_;
};

/// Without obstacles and candidates, which point into one version of a file.
struct RememberedProofs : Remembered<prove::Result> {};
/// Whether one of the simplest cases has a fault.
struct RememberedFalsehoods : Remembered<bool> {};

}  // namespace

/// A Problem, with the places of its lemmas and steps.
struct Lemmas::Question {
  prove::Problem problem;
  std::vector<Place> lemmas;
  std::vector<Place> steps;
  Digest key;
  bool looked_around = false;

  void add(Place place, prove::Lemma lemma) {
    const bool is_step = place.statement->is_step;
    key.add(place.statement->key);
    key.add((is_step ? 1U : 0U) | (lemma.is_cited ? 2U : 0U) | (lemma.assumes_theorem ? 4U : 0U));
    (is_step ? steps : lemmas).push_back(place);
    (is_step ? problem.steps : problem.lemmas).push_back(std::move(lemma));
  }

  bool has(Place place) const { return std::ranges::count(lemmas, place.statement, &Place::statement) > 0; }
};

Lemmas::Question Lemmas::with_what_is_cited(Place goal, Part part) {
  Question question;
  question.problem.goal = goal.claim(part);
  question.problem.keeps_queries = settings_.keeps_queries;
  question.key.add(goal.statement->key);
  question.key.add(static_cast<std::uint64_t>(part) * 2 + (settings_.keeps_queries ? 1 : 0));

  bool may_assume_theorem = !goal.statement->is_step;
  for (const NodeId reason : goal.reasons()) {
    may_assume_theorem = may_assume_theorem || goal.document->tree()[reason].as<Reason>() == Reason::induction;
    const std::optional<Place> place = goal.cited_by(reason);
    if (!place || question.has(*place)) continue;
    question.looked_around = true;
    if (std::optional<prove::Lemma> lemma = as_lemma(*place)) {
      lemma->is_cited = true;
      question.add(*place, std::move(*lemma));
    }
  }
  for (const Place step : goal.steps()) {
    if (std::optional<prove::Lemma> lemma = as_lemma(step)) {
      may_assume_theorem = may_assume_theorem || lemma->assumes_theorem;
      question.add(step, std::move(*lemma));
    }
  }
  const std::optional<Place> theorem = goal.theorem();
  question.looked_around = question.looked_around || theorem.has_value();
  if (theorem && theorem->asserts() && may_assume_theorem) {
    question.problem.theorem = theorem->claim();
    question.key.add(theorem->statement->key);
  }
  return question;
}

bool Lemmas::add_claims_above(Place goal, Question& question) {
  const std::size_t before = question.lemmas.size();
  question.looked_around = true;
  for (const Place place : goal.claims_above()) {
    if (std::optional<prove::Lemma> lemma = question.has(place) ? std::nullopt : as_lemma(place)) {
      question.add(place, std::move(*lemma));
    }
  }
  return question.lemmas.size() > before;
}

/// The claims above are brought in only where they are needed, since each of them must be proved first.
Attempt Lemmas::attempt(Place goal, Part part, bool wants_obstacle) {
  Question question = with_what_is_cited(goal, part);
  Attempt alone = ask(question, wants_obstacle);
  if (alone.result.status != prove::Result::Status::unproved) return alone;
  alone.looked_around = true;
  if (alone.result.obstacle.kind == prove::Obstacle::Kind::solver_failed || !add_claims_above(goal, question)) {
    return alone;
  }
  Attempt helped = ask(question, wants_obstacle);
  auto& models = helped.result.candidates;
  models.insert(models.end(), alone.result.candidates.begin(), alone.result.candidates.end());
  return helped;
}

Attempt Lemmas::ask(const Question& question, bool wants_obstacle) {
  auto& remembered = calc_.engine().slot<RememberedProofs>();
  std::optional<prove::Result> result = remembered.find(question.key);
  if (!result || (wants_obstacle && result->status == prove::Result::Status::unproved)) {
    FreshEngine fresh(calc_);
    result = prove::prove(fresh.interpreter, question.problem);
    if (result->obstacle.kind != prove::Obstacle::Kind::solver_failed) {
      remembered.keep(question.key, {result->status, result->proof, {}, {}});
    }
  }
  Attempt attempt{std::move(*result), {}, question.looked_around};
  for (const std::size_t index : attempt.result.proof.lemmas) attempt.used.push_back(question.lemmas[index]);
  for (const std::size_t index : attempt.result.proof.steps) attempt.used.push_back(question.steps[index]);
  return attempt;
}

std::optional<prove::Formula> Lemmas::find_formula(Place goal, NodeId side) {
  Question question = with_what_is_cited(goal, Part::truth);
  question.problem.goal.body = side;
  question.problem.theorem.reset();
  std::erase_if(question.problem.steps, [](const prove::Lemma& step) { return step.assumes_theorem; });
  const auto find = [&] {
    FreshEngine fresh(calc_);
    return prove::find_formula(fresh.interpreter, question.problem);
  };
  std::optional<prove::Formula> formula = find();
  const bool is_guess = formula && formula->result.status != prove::Result::Status::proved;
  return is_guess && add_claims_above(goal, question) ? find() : formula;
}

bool Lemmas::is_proved(Place place) {
  if (!as_lemma(place)) return false;
  if (place.is_play()) return attempt(place, Part::play, false).is_proved();
  return !place.gives_a_rule() || attempt(place, Part::reasons, false).is_proved();
}

std::optional<prove::Lemma> Lemmas::as_lemma(Place place) {
  if (const auto known = settled_.find(place.statement); known != settled_.end()) return known->second;
  // Until it is settled it is no lemma, so nothing can rest on itself.
  settled_[place.statement] = std::nullopt;
  return settled_[place.statement] = settle(place);
}

std::optional<prove::Lemma> Lemmas::settle(Place place) {
  if (!place.asserts()) return std::nullopt;
  if (!place.is_for_all()) {
    FreshEngine fresh(calc_);
    Ruling ruling;
    Judge judge(fresh.interpreter, *place.document, *place.statement, settings_, ruling);
    check_(judge);
    return ruling.status == Status::held ? std::optional(prove::Lemma{place.claim()}) : std::nullopt;
  }
  if (is_refuted(place)) return std::nullopt;
  Attempt found = attempt(place, place.is_play() ? Part::play : Part::truth, false);
  if (!found.is_proved() && place.is_play()) found = attempt(place, Part::truth, false);
  if (!found.is_proved()) return std::nullopt;
  return prove::Lemma{place.claim(), false, place.statement->is_step && found.result.proof.assumes_theorem};
}

bool Lemmas::is_refuted(Place place) {
  auto& remembered = calc_.engine().slot<RememberedFalsehoods>();
  if (const std::optional<bool> known = remembered.find(place.statement->key)) return *known;
  bool is_false = true;
  try {
    is_false = Probe(calc_, place, settings_, check_).try_the_simplest();
  } catch (const EvalError&) {
    // Its own statement reports that.
  }
  remembered.keep(place.statement->key, is_false);
  return is_false;
}

void Lemmas::note_trial(Place place, bool has_fault) {
  calc_.engine().slot<RememberedFalsehoods>().keep(place.statement->key, has_fault);
}

}  // namespace cgt
