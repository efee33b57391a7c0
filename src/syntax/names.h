#pragma once

// When two spellings are the same name.

#include <string>
#include <string_view>

#include "syntax/token.h"

namespace cgt {

/// In NFC, with mathematical italics, primes, subscripts and Greek commands made plain.
std::string normal_name(std::string_view text);
/// In NFC.
std::string composed(std::string_view text);
/// In NFKC, with an ASCII minus and slash: `⁻³` is `-3`, and `½` is `1/2`.
std::string plain_digits(std::string_view text);

/// The keyword that a normal name is, or else `name`.
TokenKind keyword_of(std::string_view text);

}  // namespace cgt
