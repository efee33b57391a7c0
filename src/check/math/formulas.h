#pragma once

#include <vector>

#include "syntax/embedded.h"

namespace cgt {

/// The insides of the formulas in the prose of a Markdown or TeX file, in order.
std::vector<Span> find_formulas(const Embedded& file, bool is_markdown);

}  // namespace cgt
