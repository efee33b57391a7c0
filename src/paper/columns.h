#pragma once

#include "paper/tex_tokens.h"

namespace cgt {

/// Visible tokens in the order of reading. An alignment may hold calculations, or labels, side by side: then each
/// column comes whole, with a `;` after it.
TexTokens column_by_column(TexTokens formula);

}  // namespace cgt
