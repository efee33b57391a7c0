#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "prove/prover.h"
#include "verdict/for_all/probe.h"

namespace cgt {

/// What the prover made of one part of a statement.
struct Attempt {
  prove::Result result;
  std::vector<Place> used;     ///< The lemmas and steps that the proof rests on.
  bool looked_around = false;  ///< Other claims could have changed the result.

  bool is_proved() const { return result.status == prove::Result::Status::proved; }
};

/// Gives the prover its lemmas. A claim is one only if it is proved here and now, wherever it stands and whatever has
/// been said of it, so no verdict depends on the order of work. The Engine remembers the answers.
class Lemmas {
 public:
  Lemmas(Calculator& calc, const Settings& settings, StatementCheck check)
      : calc_(calc), settings_(settings), check_(check) {}

  Attempt prove(Place goal, prove::Claim::Part part) { return attempt(goal, part, true); }
  /// Whether it is true, and any strategy or reason in it is right.
  bool is_proved(Place place);
  /// For a statement `side = ?`.
  std::optional<prove::Formula> find_formula(Place goal, NodeId side);
  /// Nothing unless it is true. If it is a step, that may be on the assumption of its theorem.
  std::optional<prove::Lemma> as_lemma(Place place);
  /// What came of trying its simplest cases, which later statements then need not do.
  void note_trial(Place place, bool has_fault);

 private:
  struct Question;

  Question with_what_is_cited(Place goal, prove::Claim::Part part);
  bool add_claims_above(Place goal, Question& question);
  Attempt attempt(Place goal, prove::Claim::Part part, bool wants_obstacle);
  Attempt ask(const Question& question, bool wants_obstacle);
  std::optional<prove::Lemma> settle(Place place);
  bool is_refuted(Place place);

  Calculator& calc_;
  const Settings& settings_;
  StatementCheck check_;
  std::unordered_map<const BoundStatement*, std::optional<prove::Lemma>> settled_;
};

}  // namespace cgt
