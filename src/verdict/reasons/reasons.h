#pragma once

#include <optional>
#include <span>
#include <vector>

#include "verdict/judge.h"

namespace cgt {

/// The reasons that can be checked, in the order in which they are suggested.
std::span<const Reason> checked_reasons();

/// To a reason for a link that holds, in the case that the frame is in. A citation meets none.
std::optional<Objection> objection_to(Interpreter& interpreter, Frame& frame, const BoundStatement& statement,
                                      const Link& link, Reason reason);

/// Likewise for reasons that can be checked, taken one after the other.
std::optional<Objection> objection_to(Interpreter& interpreter, Frame& frame, const BoundStatement& statement,
                                      const Link& link, std::span<const Reason> reasons);

/// Those of these `reason` nodes that can be checked.
std::vector<Reason> rules_among(const Tree& tree, std::span<const NodeId> reasons);
/// Whether one of them is a theorem, or induction. The game between that and a rule is then not known.
bool has_citation(const Tree& tree, std::span<const NodeId> reasons);

/// Checks the reasons of a link that holds.
void check_reasons(Judge& judge, const Link& link);

/// For a `cited` node: finds fault with a reason that needs an `=`.
void check_citation(Judge& judge, NodeId cited);

}  // namespace cgt
