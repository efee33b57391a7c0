#pragma once

#include <initializer_list>

#include "paper/tex_tokens.h"

namespace cgt {

bool is_one_of(const TexToken& token, std::initializer_list<std::string_view> texts);
/// Whether it only sizes the delimiter after it, as `\left` does.
bool is_sized(const TexToken& token);

/// The formula without what a reader does not see: labels, spacing, sizes, and braces that are no argument. Every
/// argument is in braces, text is a bare `\text`, and the edge of an inner environment is `\\`. A wide space is
/// `\quad`, and one that may or may not part two formulas is `\hspace`.
TexTokens visible_tokens(const TexTokens& formula);

}  // namespace cgt
