#pragma once

// Syntax errors, in the user's words.

#include <span>
#include <string_view>

#include "base/diagnostic.h"
#include "syntax/roles.h"

namespace cgt {

/// `sentence` holds the tokens of one sentence. The grammar was stuck at the token `index`, which may be its end.
Diagnostic complain(std::string_view text, std::span<const Token> sentence, std::size_t index, Expected expected);

Diagnostic complain_of_unclosed(std::string_view text, const Token& bracket);

/// For an indented line that starts with a sign, and the last token above it.
Diagnostic complain_of_signed_line(std::string_view text, const Token& above, const Token& sign);

}  // namespace cgt
