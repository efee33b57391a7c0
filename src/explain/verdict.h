#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "verdict/status.h"

namespace cgt {

/// A formula of a paper.
struct ListedFormula {
  Span span;
  std::string words;  ///< The claims that it was read as, or why it was passed over.
};

/// Of a claim that is proved for all values.
struct ProofSummary {
  std::string range;  ///< "for all integers m >= 0"
  /// "by induction on ", "m", ", with ", "halving": its odd pieces are the user's text.
  std::vector<std::string> method;
  std::vector<std::string> queries;  ///< In SMT-LIB, if the settings keep them.
};

/// What came of one statement. It is all text, so it outlives the Engine.
struct Verdict {
  Status status = Status::pending;
  bool ranged = false;
  bool ran_out = false;  ///< Of time or memory, here or in a definition that it uses.
  Generality generality = Generality::none;
  Completeness completeness = Completeness::unknown;  ///< Of a proof as a whole.
  bool rests_on_others = false;                       ///< An edit to another claim could change it.
  std::uint64_t cases = 0;
  std::shared_ptr<const ProofSummary> proof;
  std::string value;
  std::string reached;  ///< If it ran out among its `cases`, the last of them: "n = 7".
  std::vector<Diagnostic> diagnostics;
  std::vector<ListedFormula> checked;  ///< Of a paper's formulas. `cases` counts them.
  std::vector<ListedFormula> passed_over;
};

}  // namespace cgt
