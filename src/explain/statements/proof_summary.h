#pragma once

#include "explain/verdict.h"
#include "explain/wording.h"
#include "verdict/finding.h"

namespace cgt {

/// For what the statement was proved, and how.
ProofSummary summarise(const Wording& wording, const GeneralProof& proof);

}  // namespace cgt
