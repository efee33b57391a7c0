#pragma once

// What is said to someone who is to find the answers.

#include "base/diagnostic.h"
#include "explain/verdict.h"
#include "verdict/settings.h"

namespace cgt {

/// Takes out of a finished verdict whatever the settings keep back. Without `answers`, that is all that came from
/// evaluating: a diagnostic then says only what kind of fault is at its place. In an editor, a hole's own message does
/// not give its answer, which comes on request.
void withhold_answers(const Settings& settings, Verdict& verdict);

}  // namespace cgt
