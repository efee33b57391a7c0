#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "prove/rules/facts.h"
#include "prove/solver/smtlib.h"
#include "prove/solver/solver.h"

namespace cgt::prove {

/// The solver of one claim, and how much more may be asked of it. All limits count work, and none counts time.
struct Session {
  bool is_spent() const { return work_left <= 0 || facts_left <= 0; }

  std::unique_ptr<Solver> solver = make_solver();
  std::int64_t work_left = 12'000'000;
  std::int64_t facts_left = 40'000;
  bool solver_gave_up = false;
  /// The queries that were unsatisfiable.
  std::vector<std::string> queries = {};
  /// Told of every set of facts that is put to the solver.
  std::function<void(const Facts&)> observer = {};
};

/// Tries to refute an assumption, with more facts in each round.
class Attempt {
 public:
  Attempt(Session& session, Term assumption, std::vector<Schema> schemas, bool may_cite_theorems);

  /// Goes on to the end of the round, counting from 0. True once the assumption is refuted.
  bool succeeds_by(int round);

  const Facts& facts() const { return facts_; }
  /// Values of the assumption's variables at which the facts so far do not refute it.
  const Substitution& model() const { return model_; }

 private:
  bool is_refuted();

  Session& session_;
  Facts facts_;
  SmtText text_;
  std::size_t written_ = 0;
  bool is_exhausted_ = false;
  Substitution model_;
};

}  // namespace cgt::prove
