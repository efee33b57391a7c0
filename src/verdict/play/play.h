#pragma once

#include "verdict/judge.h"

namespace cgt {

/// Checks the judge's statement, which is a `play` with no undefined name, in every case. Some lines may be `broken`.
void check_play(Judge& judge);

}  // namespace cgt
