#pragma once

#include <cstdint>

#include "base/span.h"

namespace cgt {

/// What a token means, however it is spelled. grammar/tokens.h has the spellings.
enum class TokenKind : char {
  end,  ///< Past the statement; never in a Tree.
  bad,  ///< A character or a command with no meaning, or a string that does not end.

  name,
  string,
  integer,      ///< 12
  numeral,      ///< 0.375, 110_2
  vulgar,       ///< ½, ¹¹⁄₁₆
  superscript,  ///< ², ⁻³
  subscript,    ///< ₂
  star,
  up,  ///< One or more.
  down,
  tiny,
  miny,
  empty_set,
  hole,
  ellipsis,

  open_paren,
  open_bracket,
  open_brace,
  open_floor,
  open_ceiling,
  open_angle,  ///< Of ^<2>.
  close_paren,
  close_bracket,
  close_brace,
  close_floor,
  close_ceiling,
  close_angle,
  bar,  ///< A run of them, directly between braces.
  comma,
  semicolon,
  dot,
  underscore,

  relation,
  subset,
  superset,
  incongruent,
  plus,
  minus,
  plus_minus,
  times,
  slash,
  caret,  ///< A ^ that raises to a power.
  colon,
  nim_sum,
  ampersand,
  dots,    ///< ..
  define,  ///< :=
  arrow,   ///< ->
  pmod,
  frac,
  combgame,

  kw_let,
  kw_import,
  kw_for,
  kw_where,
  kw_with,
  kw_by,
  kw_also,  ///< The `and` between two reasons.
  kw_if,
  kw_then,
  kw_else,
  kw_and,
  kw_or,
  kw_implies,
  kw_iff,
  kw_in,
  kw_not,
  kw_loopy,
  kw_all,
  kw_kind,  ///< Each word of `integers` or `impartial games`, after `for all`.
  kw_div,
  kw_mod,
  kw_true,
  kw_false,
  // These are names, except where they start a statement that needs them.
  kw_theorem,
  kw_proof,
  kw_qed,
  kw_play,
  kw_player,
};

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
