#pragma once

#include "explain/judge.h"

namespace cgt {

/// Checks the judge's statement, a `claim` node, in every case. If it turns out to be a mere expression, gives its
/// value. Sets `is_claim` as soon as a truth is seen.
void check_claim(Judge& judge, bool& is_claim);

}  // namespace cgt
