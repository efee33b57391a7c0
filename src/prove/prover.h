#pragma once

// Proves claims for all values. It never refutes one: only the engine does that.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "eval/interpreter.h"
#include "game/rational.h"
#include "prove/translate/claim.h"

namespace cgt::prove {

class Facts;

/// A claim that has been proved, or checked in every case of a finite range.
struct Lemma {
  Claim claim;
  bool is_cited = false;  ///< It is tried harder.
  /// Of a step: its proof had `Proof::assumes_theorem`.
  bool assumes_theorem = false;
};

struct Problem {
  Claim goal;
  /// Claims above, and from imports. Give them all: those that bear on the goal are picked out.
  std::vector<Lemma> lemmas;
  /// The proved steps before the goal in its proof; or all of them, if the goal is the theorem.
  std::vector<Lemma> steps;
  /// The theorem, which may then be assumed for smaller cases: give it for a step `by induction`, for each step after
  /// one that assumes it, and for the theorem itself. It has the goal's `theorem_clauses`, and no others.
  std::optional<Claim> theorem;
  bool keeps_queries = false;
  /// For tests: it is shown every set of facts that is put to the solver.
  std::function<void(const Facts&)> observer;
};

struct Proof {
  /// The variables of the induction. Empty if unfolding was enough.
  std::vector<std::string> induction;
  std::vector<std::size_t> lemmas;  ///< Places in `Problem::lemmas`.
  std::vector<std::size_t> steps;   ///< Places in `Problem::steps`.
  /// Formulas that were guessed and proved on the way, as cgt text: "cake(1, n) = n - 1".
  std::vector<std::string> guesses;
  /// Built-in theorems about rulesets: "Bouton's theorem".
  std::vector<std::string> theorems;
  /// The goal is a step that is true if the theorem is true of all smaller cases. It is proved once the theorem is.
  bool assumes_theorem = false;
  /// Whole SMT-LIB scripts, each of which is `unsat`.
  std::vector<std::string> queries;
};

/// A variable's value in a model of the solver. It need not be dyadic.
struct Candidate {
  NodeId declared = no_node;
  Rational value;
};

struct Result {
  enum class Status : std::uint8_t { proved, no_case, unproved };

  Status status = Status::unproved;
  Proof proof;
  Obstacle obstacle;
  /// Cases at which the proof failed. They are worth trying, but need not be counterexamples.
  std::vector<std::vector<Candidate>> candidates;
};

/// Works under the Interpreter's Budget, and throws only Interrupted. No statement given to it may be `broken`.
Result prove(Interpreter& interpreter, const Problem& problem);

/// A formula for the hole in `side = ?`.
struct Formula {
  std::string text;  ///< In the claim's own variables: "floor(n/2) - 1".
  Result result;     ///< Of `side = text`. Unless it is proved, the formula is a guess.
};

/// `problem.goal.body` is the side that is known. Nothing if no formula fits its values.
std::optional<Formula> find_formula(Interpreter& interpreter, const Problem& problem);

}  // namespace cgt::prove
