#pragma once

#include <optional>
#include <string>

#include "notation/notation.h"
#include "verdict/inspector.h"

namespace cgt {

struct Explanation {
  /// Whole statements and comments, each line ending in "\n", that `cgt check --strict` accepts: by themselves, or
  /// between any two statements of the document, since they use none of its names and hide none. Empty if there is an
  /// obstacle.
  std::string text;
  bool is_false = false;  ///< The node is a false claim, and the text explains what is true instead.
  Inspector::Obstacle obstacle = Inspector::Obstacle::none;
  std::optional<Diagnostic> error;  ///< If evaluating the node failed.
};

/// A worked derivation of a value, a `play` for a relation, or the nearest thing to them for anything else.
/// `id` is an expression, a `declared` name, a `relation` (for that link alone), or a `claim`, `let` or `play`
/// statement. A claim with a `for` is explained in its first false case, if it has one; any other node under a `for`
/// in the first case. A claim with a hole gets the working of its answer. May throw Interrupted.
Explanation explain(Inspector& inspector, NodeId id, Style style = Style::ascii);

}  // namespace cgt
