#pragma once

// What the grammar is written in. Text becomes tokens (tokens.h), each sign gets its role (roles.h), tokens and roles
// make sentences (sentences.h), and sentences make a file (file.h).

#include <cstdint>

namespace cgt {

/// What a token means, however it is spelled. tokens.h has the spellings.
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

/// The value of a `relation` token.
enum class Relation : std::uint8_t {
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  confused,
  less_confused,
  greater_confused,
  identical,
  member,
  not_member,
  hole,
};

/// The terminals that are no TokenKind. The first three stand for a token; the rest come between tokens, except that
/// `raised` may be a `^`.
enum class Role : char {
  open_group = 96,  ///< A brace that only groups.
  open_options,     ///< The parenthesis of `+-(a, b)`.
  open_modulus,     ///< The parenthesis of `(mod m)`.
  of,               ///< `*n`, `^3`, `+_2`
  applied,          ///< `f(x)`
  indexed,          ///< `xs[1]`, `^[3]`
  raised,           ///< `2^n`, `2³`, `↑²`
  beside,           ///< `2p`
  mixed,            ///< `1½`
};

/// What the grammar needed where it failed.
enum class Expected : std::uint8_t { value, closer, name, equals, then, otherwise, in, colon, path, reason, move, end };

}  // namespace cgt
