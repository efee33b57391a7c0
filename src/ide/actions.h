#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ide/context.h"

namespace cgt::ide {

struct Action {
  enum class Kind { fix, explain, canonical_form, more_time, prove_for_all };

  Kind kind = Kind::fix;
  std::string title;
  std::vector<Edit> edits;  ///< Empty for `more_time`; for `explain`, see `explanation_edit`.
  std::optional<Diagnostic> diagnostic;
  bool is_preferred = false;
};

std::vector<Action> actions_at(const Context& context, Span selection);

/// Writes the derivation or the strategy below the statement. Nothing if it cannot be found in the time.
std::optional<Edit> explanation_edit(const Context& context, Span selection, Budget::Seconds time);

}  // namespace cgt::ide
