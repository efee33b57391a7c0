#pragma once

#include "verdict/judge.h"

namespace cgt {

/// Checks the judge's statement, a `claim` node, in every case. If it turns out to be a mere expression, finds its
/// value.
void check_claim(Judge& judge);

}  // namespace cgt
