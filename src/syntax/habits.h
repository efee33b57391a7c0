#pragma once

// What people write out of habit from speech, books and programs, and the spelling that works instead.

#include <optional>
#include <span>
#include <string_view>

#include "base/diagnostic.h"
#include "syntax/token.h"

namespace cgt {

/// `sentence` holds the tokens of one sentence, and the grammar was stuck at the token `index`.
std::optional<Diagnostic> about_habit(std::string_view text, std::span<const Token> sentence, std::size_t index);

}  // namespace cgt
