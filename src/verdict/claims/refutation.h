#pragma once

#include "verdict/judge.h"

namespace cgt {

/// Finds the one fault of a LogicWalker's culprit, in the current case.
void refute(Judge& judge, NodeId culprit);

}  // namespace cgt
