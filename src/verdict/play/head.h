#pragma once

#include <optional>
#include <span>

#include "verdict/judge.h"

namespace cgt {

/// The claim after the word `play`: one link that a strategy can show.
struct Head {
  NodeId chain = no_node;
  std::span<const NodeId> clauses;

  /// Of the judge's statement. Nothing, and a finding, if its claim is of another shape.
  static std::optional<Head> of(Judge& judge);
  /// In the case that the frame is in. Throws EvalError unless the sides are games.
  Contest contest(Interpreter& interpreter, Frame& frame) const;
};

}  // namespace cgt
