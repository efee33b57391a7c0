#pragma once

// What a sign does, by what stands on each side of it. Blanks tell `2*3` from `2 * 3` here, so that
// grammar/sentences.h is spared them. In each table the first row that fits decides; syntax/roles.cpp looks them up.
// Every row's example is run as a test.

#include <string_view>

#include "grammar/terminals.h"

namespace cgt::grammar::roles {

/// What the text before the sign ends with: exactly one of these.
enum Before : unsigned {
  no_value = 1 << 0,
  lone_one = 1 << 1,   ///< A `1`, which nobody multiplies or raises to a power.
  literal = 1 << 2,    ///< Any other number or fraction, that is no later factor of a product.
  arrows = 1 << 3,     ///< `^`, `v3`; also `+_2`
  bare_star = 1 << 4,  ///< `*`
  nimber = 1 << 5,     ///< `*2`
  other_value = 1 << 6,
  any_value = lone_one | literal | arrows | bare_star | nimber | other_value,
};

/// Where the sign has blanks: exactly one of these.
enum Blanks : unsigned {
  neither = 1 << 0,
  one_side = 1 << 1,
  both = 1 << 2,
  however = neither | one_side | both,
};

/// What comes after the sign: any number of these.
enum Next : unsigned {
  value = 1 << 0,         ///< The start of one, signs apart.
  integer = 1 << 1,       ///< `3`
  last_integer = 1 << 2,  ///< One at which a product would end, unlike the 3 of `3/4` or `3^n`.
  decimal = 1 << 3,       ///< `0.5`
  count = 1 << 4,         ///< An integer, a name, `(…)`, `⌊…⌋`, or in LaTeX `{…}`.
  exponent = 1 << 5,      ///< A count, any other number, or `{…}`.
  negative_exponent = 1 << 6,
  glyph = 1 << 7,       ///< A star, an arrow or a tiny.
  tiny_word = 1 << 8,   ///< `Tiny`, `Miny`
  loose_sign = 1 << 9,  ///< `+`, `-`, `+-`, `+_` or `-_`, and then a blank.
  tight_sign = 1 << 10,
  tight_minus = 1 << 11,
  superscript = 1 << 12,
  subscript = 1 << 13,
  caret = 1 << 14,
  parenthesis = 1 << 15,
  bracket = 1 << 16,
  brace = 1 << 17,
};

enum class Reading {
  game,      ///< The sign is a star or an up. After a value it is a suffix, and is added.
  infix,     ///< It multiplies, or raises to a power.
  doubtful,  ///< It is parsed as an infix, and then refused, with a fix for each reading.
};

struct Infix {
  unsigned before;
  unsigned blanks;
  unsigned next;
  Reading reading;
  std::string_view example;
  std::string_view meaning;
};

// clang-format off
/// The ASCII `*`. Where no row fits it is a star, as in `1* < 2`.
inline constexpr Infix asterisk[] = {
  {any_value,            both,     loose_sign,        Reading::doubtful, "2 * - 3", ""},
  {any_value,            both,     tight_sign,        Reading::infix,    "2 * -3",  "2·(-3)"},
  {any_value & ~arrows,  however,  tight_minus,       Reading::doubtful, "2*-3",    ""},
  {any_value,            however,  loose_sign
                                   | tight_sign,      Reading::game,     "2* - 3",  "(2 ∗) - 3"},
  {any_value,            both,     value,             Reading::infix,    "2 * 3",   "2·3"},
  {arrows,               however,  glyph | tiny_word, Reading::game,     "^*v",     "↑ ∗ ↓"},
  {any_value,            one_side, value,             Reading::doubtful, "2 *3",    ""},
  {bare_star | nimber,   neither,  value,             Reading::doubtful, "*2*3",    ""},
  {any_value,            neither,  glyph,             Reading::doubtful, "2**3",    ""},
  {arrows,               neither,  count,             Reading::game,     "^*n",     "↑ ∗n"},
  {lone_one | literal,   neither,  last_integer,      Reading::game,     "2*3",     "2 ∗3"},
  {any_value,            neither,  integer,           Reading::doubtful, "x*2",     ""},
  {lone_one,             neither,  count,             Reading::doubtful, "1*n",     ""},
  {any_value,            neither,  value,             Reading::infix,    "2*n",     "2·n"},
};

inline constexpr unsigned base = any_value & ~arrows & ~bare_star;

/// The ASCII `^`. Where no row fits it is an up, as in `1^ < 2`. In LaTeX its blanks do not count.
inline constexpr Infix circumflex[] = {
  {base,                 one_side, exponent
                                   | negative_exponent, Reading::doubtful, "2 ^3",  ""},
  {lone_one,             however,  negative_exponent,   Reading::doubtful, "1^-2",  ""},
  {base,                 however,  exponent
                                   | negative_exponent, Reading::infix,    "2^3",   "2³"},
};
// clang-format on

/// The tokens that may take what follows them.
enum Head : unsigned {
  ascii_star = 1 << 0,
  other_star = 1 << 1,
  ascii_arrow = 1 << 2,  ///< A single one.
  other_arrow = 1 << 3,
  arrow = ascii_arrow | other_arrow,
  tiny_sign = 1 << 4,
  tiny_suffix = 1 << 5,  ///< `Tiny` or `Miny`, after a value.
  name = 1 << 6,
};

/// How far off that may be.
enum class Gap {
  none,      ///< No blank, but for one that ends a LaTeX command.
  in_latex,  ///< No blank, unless the sentence has LaTeX in it.
  on_line,
};

struct Attachment {
  unsigned head;
  Gap gap;
  unsigned next;
  Role role;  ///< It comes between the two.
  std::string_view example;
  std::string_view meaning;
};

// clang-format off
inline constexpr Attachment attachments[] = {
  {name,        Gap::on_line,  parenthesis,          Role::applied, "f (x)",     "f(x)"},
  {name,        Gap::none,     brace,                Role::applied, "mex{0}",    "mex({0})"},
  {ascii_star,  Gap::in_latex, count | decimal,      Role::of,      "*n",        "*(n)"},
  {other_star,  Gap::on_line,  count | decimal,      Role::of,      "∗ n",       "*(n)"},
  {other_star,  Gap::none,     subscript,            Role::of,      "∗₂",        "*_2"},
  {arrow,       Gap::none,     integer,              Role::of,      "^3",        "^^^"},
  {arrow,       Gap::none,     bracket,              Role::indexed, "↑[3]",      "^[3]"},
  {arrow,       Gap::none,     superscript,          Role::raised,  "↑²",        "^<2>"},
  {other_arrow, Gap::none,     caret,                Role::raised,  "\\cgup^2",  "^<2>"},
  {tiny_sign,   Gap::none,     exponent | subscript, Role::of,      "⧾2",        "+_2"},
  {tiny_suffix, Gap::none,     parenthesis,          Role::of,      "1Tiny(2)",  "1 ⧾2"},
};
// clang-format on

// Three roles depend on more than the next token:
//   beside       A name, `(…)` or `\frac` right after a number or a `)` multiplies it: `2p`, `(a + b)(a - b)`.
//   mixed        An integer before a fraction of integers is added to it: `1½`, `1 1/2`, `1\frac12`.
//   open_group   In LaTeX, or as a count or an exponent, plain braces with no bar, comma or `for` only group: `2^{n}`.

}  // namespace cgt::grammar::roles
