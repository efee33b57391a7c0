#pragma once

#include <optional>

#include "explain/wording.h"
#include "paper/macros.h"
#include "paper/reading.h"
#include "verdict/chain.h"

namespace cgt {

/// A link of a formula that is false.
struct FalseFormula {
  const Source& paper;
  Macros& macros;
  const FormulaChain& chain;
  std::size_t left;  ///< Of the chain's sides. Those between the two have unknown names.
  std::size_t right;
  /// Whether the texts of two sides stand in this relation. Nothing if that cannot be judged.
  FunctionRef<std::optional<bool>(std::string_view, Relation, std::string_view)> holds;
};

/// The true value or the true relation, in LaTeX. Nothing unless the paper's macros read it as it is meant, and the
/// links on each side of it then hold.
std::optional<Fix> fix_for_formula(Wording& wording, const Link& link, const FalseFormula& formula);

}  // namespace cgt
