#pragma once

// Games and forms as text. Whatever is not shortened reads back as the same value, in every style.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "game/form.h"

namespace cgt {

enum class Style : std::uint8_t { ascii, unicode, latex };

struct ShortText {
  std::string text;
  bool shortened = false;  ///< Whether it has a "…" in place of some part, and so does not read back.
};

/// Several values as expressions, with names for their shared parts if they are too large to write out.
struct SharedText {
  std::string definitions;  ///< Empty, or "let g1 = ...; let g2 = ...; ".
  std::vector<std::string> expressions;
};

std::string number_text(const Rational& x, Style style = Style::ascii);

/// In full. Past 100,000 characters or 500 brackets deep it is one line of `let`s that ends with the value.
std::string game_text(Calculator& calc, Game g, Style style = Style::ascii);

/// Source that reads back as the same form: braces as written, a sum with its summands, a position by its
/// description. A sum of plain numbers keeps its terms (`1 - 1`). It falls back on `let`s as `game_text` does.
std::string form_text(Calculator& calc, Form g, Style style = Style::ascii);

/// As `form_text`, for the members of a collection, whose `let`s must all come first. Use `plain_form` for a value.
SharedText shared_text(Calculator& calc, std::span<const Form> forms, Style style = Style::ascii);

/// At most about `length` characters, in time proportional to that. Never has a `let`.
ShortText short_number_text(const Rational& x, std::size_t length, Style style = Style::ascii);
ShortText short_game_text(Calculator& calc, Game g, std::size_t length, Style style = Style::ascii);
ShortText short_form_text(Calculator& calc, Form g, std::size_t length, Style style = Style::ascii);

/// Whether the form's text needs parentheses after a sign or in a product: `1 + *`, `1^` and `-1` do; `{1|0}` does not.
bool needs_parentheses(Calculator& calc, Form g);

/// Whether it is a sum such as `1 - 1`. In parentheses that reads as one number, unless it starts with `{|} +`.
bool adds_plain_numbers(Calculator& calc, Form g);

}  // namespace cgt
