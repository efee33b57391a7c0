#pragma once

#include "verdict/for_all/probe.h"

namespace cgt {

/// Rules on a statement whose range is endless: the engine looks for a case that fails, and the prover for a proof.
/// `check` is what a finite range gets, and makes every finding about a case.
void check_for_all(Judge& judge, StatementCheck check);

}  // namespace cgt
