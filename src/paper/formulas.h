#pragma once

#include <vector>

#include "syntax/embedded.h"

namespace cgt {

/// The insides of the formulas in the prose of a Markdown or TeX file, in order.
std::vector<Span> find_formulas(const Embedded& file, bool is_markdown);

/// Whether two neighbouring formulas may be the parts of one, as in `$a$ + $b = c$`.
bool is_one_expression(std::string_view text, Span first, Span second);
/// As in `$a = b$ (mod 7)`.
bool is_followed_by_modulus(std::string_view text, Span formula);

}  // namespace cgt
