#pragma once

#include "verdict/finding.h"
#include "verdict/settings.h"

namespace cgt {

/// Checks one statement. If that is Interrupted, the ruling keeps what was found until then.
void judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
           const Settings& settings, Ruling& ruling);

/// Whether a claim for all values is proved, with all its reasons and the steps of its proof. It is quicker than a
/// ruling where it is not, and the Engine remembers the answer.
bool is_proved_throughout(Calculator& calc, const Document& document, const BoundStatement& statement,
                          const Settings& settings);

}  // namespace cgt
