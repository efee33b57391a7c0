#pragma once

#include "explain/wording.h"
#include "verdict/gap.h"

namespace cgt {

/// Where the gap is, and what would close it. The wording is for the step that has it, or else for the theorem.
Diagnostic word(Wording& wording, const finding::IncompleteProof& found);

}  // namespace cgt
