#pragma once

#include <cstdint>

#include "base/span.h"
#include "grammar/terminals.h"

namespace cgt {

/// How a token is written, where that bears on its reading.
enum class Script : std::uint8_t { ascii, unicode, latex };

struct Token {
  Span span;
  TokenKind kind = TokenKind::end;
  std::uint8_t value = 0;  ///< A Relation; the number of arrows or bars.
  Script script = Script::ascii;
  bool spaced : 1 = false;  ///< A blank or a line end comes before it.
  bool starts_line : 1 = false;
  bool starts_block : 1 = false;     ///< The first of a file, a code fence or an environment.
  bool after_command : 1 = false;    ///< It is a LaTeX command, or the blank before it holds one.
  bool after_ampersand : 1 = false;  ///< The blank before it holds a `&`.
};

inline bool is_opener(TokenKind kind) { return kind >= TokenKind::open_paren && kind <= TokenKind::open_angle; }
inline bool is_closer(TokenKind kind) { return kind >= TokenKind::close_paren && kind <= TokenKind::close_angle; }
inline bool is_keyword(TokenKind kind) { return kind >= TokenKind::kw_let; }
inline bool is_numeral(TokenKind kind) { return kind >= TokenKind::integer && kind <= TokenKind::subscript; }
/// Stars, arrows, tinies and minies.
inline bool is_glyph(TokenKind kind) { return kind >= TokenKind::star && kind <= TokenKind::empty_set; }
inline bool is_operator(TokenKind kind) { return kind >= TokenKind::relation && kind <= TokenKind::combgame; }

}  // namespace cgt
