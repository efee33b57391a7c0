#pragma once

#include <cstddef>

#include "base/budget.h"
#include "notation/notation.h"

namespace cgt {

struct Settings {
  Budget::Seconds timeout{60};  ///< For one statement.
  std::size_t memory = 0;       ///< Bytes for the whole process; 0 for `default_memory_cap`.
  int jobs = 0;                 ///< 0 for every core.
  Style style = Style::ascii;
  bool math = false;         ///< Also judge the formulas of a Markdown or TeX file.
  bool complete = false;     ///< A proof that is not complete is an error.
  bool answers = true;       ///< If not, a step is said to be false, and nothing is said of what is true.
  bool full_values = false;  ///< A StatementReport has its value whole, however long.
  /// For an editor: a reserved worker tries each new statement for a moment, so that slow ones hold up nothing,
  /// and verdicts are kept from one version of a file to the next.
  bool interactive = false;
  bool keeps_queries = false;  ///< A proof keeps what was asked of the solver.
  bool defers_proofs = false;  ///< A claim for all values whose simplest cases hold is left `pending`.
};

}  // namespace cgt
