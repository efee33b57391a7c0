#pragma once

#include <vector>

#include "check/chain.h"

namespace cgt {

/// Says what is true instead of a false link, and the play that refutes it. It has no fixes yet.
Diagnostic false_link(Judge& judge, const Link& link);

/// The edits after which the link would be true, if it is only our reading of notation such as `2*3` that makes it
/// false. Otherwise empty.
std::vector<Edit> respellings_that_hold(Judge& judge, const Link& link);

}  // namespace cgt
