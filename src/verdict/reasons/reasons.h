#pragma once

#include <optional>
#include <span>

#include "verdict/judge.h"

namespace cgt {

/// The reasons that can be checked, in the order in which they are suggested.
std::span<const Reason> checked_reasons();

/// To a reason for a link that holds, in the case that the frame is in. A citation meets none.
std::optional<Objection> objection_to(Interpreter& interpreter, Frame& frame, const BoundStatement& statement,
                                      const Link& link, Reason reason);

/// Checks the reasons of a link that holds.
void check_reasons(Judge& judge, const Link& link);

/// For a `cited` node: finds fault with a reason that needs an `=`.
void check_citation(Judge& judge, NodeId cited);

}  // namespace cgt
