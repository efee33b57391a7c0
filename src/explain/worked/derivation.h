#pragma once

#include "explain/worked/manuscript.h"

namespace cgt {

/// Writes how the value of `g` is found, inner options first, with one reason a step.
void derive(Manuscript& script, Form g);

}  // namespace cgt
