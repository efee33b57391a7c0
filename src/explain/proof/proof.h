#pragma once

#include "explain/chain.h"

namespace cgt {

/// Checks a `reason` node that is no mere citation, on a link that holds, and reports `wrong-rule` at it.
void check_reason(Judge& judge, const Link& link, NodeId reason);

/// For a `cited` node: reports a reason that needs an `=`.
void check_citation(Judge& judge, NodeId cited);

/// Whether that check would pass.
bool reason_holds(Judge& judge, const Link& link, NodeId reason);

/// Checks the judge's statement, which is a `play` with no undefined name, in every case. Some lines may be `broken`.
void check_play(Judge& judge);

}  // namespace cgt
