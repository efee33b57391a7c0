#pragma once

#include "explain/judge.h"

namespace cgt {

/// Reports one `false-claim` for an expression that is false in the current case, at the part that is to blame.
void refute(Judge& judge, NodeId id);

}  // namespace cgt
