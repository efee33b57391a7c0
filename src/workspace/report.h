#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "explain/verdict.h"

namespace cgt {

/// One statement: a top-level one, a theorem's own claim, or a step of its proof.
struct StatementReport {
  Span span;
  Status status = Status::pending;
  bool ranged = false;                        ///< It stands under a `for` or a `where`.
  std::uint64_t cases = 0;                    ///< How many were checked.
  std::string value;                          ///< Of an expression, or the answer to a hole; otherwise empty.
  std::shared_ptr<const ProofSummary> proof;  ///< If it is proved for all values.
};

/// A proof as a whole.
struct ProofReport {
  Span qed;
  Completeness completeness = Completeness::unknown;
};

struct Summary {
  std::uint64_t claims = 0;
  std::uint64_t held = 0;
  std::uint64_t failed = 0;
  std::uint64_t undecided = 0;
  std::uint64_t proved = 0;    ///< Of those that held, for all values.
  std::uint64_t unproved = 0;  ///< Of those that are undecided.
  std::uint64_t cases = 0;     ///< Of the ranged claims that held.
  std::uint64_t proofs_complete = 0;
  std::uint64_t proofs_incomplete = 0;
  std::uint64_t formulas_checked = 0;
  std::uint64_t formulas_passed_over = 0;

  Summary& operator+=(const Summary& other) {
    claims += other.claims;
    held += other.held;
    failed += other.failed;
    undecided += other.undecided;
    proved += other.proved;
    unproved += other.unproved;
    cases += other.cases;
    proofs_complete += other.proofs_complete;
    proofs_incomplete += other.proofs_incomplete;
    formulas_checked += other.formulas_checked;
    formulas_passed_over += other.formulas_passed_over;
    return *this;
  }
};

/// What is known of one version of a file. It is all text, so it outlives the Engine.
struct Report {
  std::vector<Diagnostic> diagnostics;      ///< In the order of the text.
  std::vector<StatementReport> statements;  ///< One for each of `Document::statements`, in that order.
  std::vector<ProofReport> proofs;
  std::vector<ListedFormula> checked;
  std::vector<ListedFormula> passed_over;
  Summary summary;
};

}  // namespace cgt
