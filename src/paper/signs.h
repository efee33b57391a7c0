#pragma once

// What a token of a formula is, by what it would be in a cgt file.

#include <optional>

#include "paper/tex_tokens.h"
#include "syntax/lexer.h"
#include "syntax/tree.h"

namespace cgt {

TokenKind kind_of(const TexToken& token);
std::optional<Relation> relation_of(const TexToken& token);
/// Also the first part of `\not=`, `:=` or `||`.
bool begins_relation(const TexToken& token);
bool is_arithmetic(const TexToken& token);
bool is_implication(const TexToken& token);
/// The number of open brackets after the token.
int depth_after(const TexToken& token, int depth);

}  // namespace cgt
