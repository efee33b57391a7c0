#pragma once

// What the printer returns: text, and all that a caller may need to know of it without reading it.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cgt {

/// How tightly a text holds together, from the loosest.
enum class Precedence : std::uint8_t {
  plain_numbers,  ///< `1 - 1`, which in parentheses would read as one number, and lose its moves.
  sum,
  ordinal_sum,
  suffixed,  ///< `1*`, `^<2>`, `Tiny(2)`
  product,
  sign,
  fraction,
  atom,  ///< A name, a call, braces, `2`, `*3`.
};

/// A name that a text uses.
struct Mention {
  std::string name;
  bool is_builtin = true;  ///< Otherwise the user's file defines it.

  bool operator==(const Mention&) const = default;
};

struct Printed {
  std::string text;
  bool shortened = false;  ///< Whether it has a "…" in place of some part, and so does not read back.
  Precedence precedence = Precedence::atom;
  bool has_sign = false;            ///< Whether it starts with `-`, `+` or `±`.
  std::vector<Mention> names = {};  ///< Each once.

  static Printed ellipsis() { return {"…", true}; }
  static Printed sign(std::string_view text) { return {std::string(text), false, Precedence::sign, true}; }

  /// These leave the precedence to the caller.
  Printed& operator+=(const Printed& more);
  Printed& operator+=(std::string_view more) { return text += more, *this; }

  /// Whether it needs them after a sign or in a product: `1 + *`, `1^` and `-1` do; `{1|0}` and `1/2` do not.
  bool needs_parentheses() const { return precedence < Precedence::fraction; }
  /// In parentheses if it binds less tightly than `least`.
  Printed operand(Precedence least = Precedence::fraction) const;
  /// Its first `length` characters and "…", if it has more.
  Printed cut_to(std::size_t length) const;
};

}  // namespace cgt
