#pragma once

#include "check/explain/script.h"

namespace cgt {

/// Writes how the value of `g` is found, inner options first, with one reason a step.
void derive(Script& script, Form g);

}  // namespace cgt
