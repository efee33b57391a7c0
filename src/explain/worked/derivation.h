#pragma once

#include "explain/worked/manuscript.h"

namespace cgt {

/// Writes how the value of `g` is found, inner options first, with one reason a step. What the manuscript has derived
/// already is not written again.
void derive(Manuscript& script, Form g);
/// The same for `g` alone, with the values of its options taken as known.
void derive_last_step(Manuscript& script, Form g);

/// Whether a rule gives its value with no look at its options: the nim-sum, or Berlekamp's rule.
bool has_own_rule(Calculator& calc, Form g);

}  // namespace cgt
