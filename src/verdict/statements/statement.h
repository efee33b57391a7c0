#pragma once

#include "verdict/finding.h"
#include "verdict/settings.h"

namespace cgt {

/// Checks one statement. If that is Interrupted, the ruling keeps what was found until then.
void judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
           const Settings& settings, Ruling& ruling);

}  // namespace cgt
