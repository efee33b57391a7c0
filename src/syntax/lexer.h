#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "syntax/token.h"

namespace cgt {

struct Lexed {
  std::vector<Token> tokens;
  std::vector<Span> comments;
};

/// The tokens of these parts of the text, by grammar/tokens.h.
Lexed lex(std::string_view text, std::span<const Span> blocks);

}  // namespace cgt
