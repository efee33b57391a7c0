#pragma once

#include <vector>

#include "syntax/embedded.h"

namespace cgt {

/// The text, with what is hidden turned into comments.
std::string prose_of(const Embedded& file);

/// The insides of the formulas in the prose of a Markdown or TeX file, in order.
std::vector<Span> find_formulas(const Embedded& file, bool is_markdown);

/// Whether two neighbouring formulas may be the parts of one, as in `$a$ + $b = c$`.
bool is_one_expression(std::string_view text, Span first, Span second);
/// Without its star.
bool is_math_environment(std::string_view name);

}  // namespace cgt
