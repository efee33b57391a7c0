#pragma once

// Games and forms as text. Whatever is not shortened reads back as the same value, in every style.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "game/form.h"
#include "notation/name_scope.h"
#include "notation/printed.h"

namespace cgt {

enum class Style : std::uint8_t { ascii, unicode, latex };

/// How text is to be written, and for which file.
struct Notation {
  Notation(Style style = Style::ascii, const NameScope* scope = nullptr) : style(style), scope(scope) {}

  /// The name of a built-in, in a spelling that the file does not hide.
  Printed builtin(std::string_view name) const;
  /// See NameScope::fresh.
  std::string fresh(std::size_t& count) const;

  Style style;
  const NameScope* scope;
};

using ShortText = Printed;

/// Several values as expressions, with names for their shared parts if they are too large to write out.
struct SharedText {
  std::string definitions;  ///< Empty, or "let g1 = ...; let g2 = ...; ".
  std::vector<Printed> expressions;
};

// In full. Past 100,000 characters or 500 brackets deep, a game is one line of `let`s that ends with the value.

std::string number_text(const Rational& x, Notation notation = {});
std::string game_text(Calculator& calc, Game g, Notation notation = {});
/// Source that reads back as the same form: braces as written, a sum with its summands, a position by its
/// description. A sum of plain numbers keeps its terms (`1 - 1`).
std::string form_text(Calculator& calc, Form g, Notation notation = {});
/// As `form_text`, for the members of a collection, whose `let`s must all come first. Use `plain_form` for a value.
SharedText shared_text(Calculator& calc, std::span<const Form> forms, Notation notation = {});

// In at most about `length` characters, in time proportional to that, and with no `let`.

Printed short_number_text(const Rational& x, std::size_t length, Notation notation = {});
Printed short_game_text(Calculator& calc, Game g, std::size_t length, Notation notation = {});
Printed short_form_text(Calculator& calc, Form g, std::size_t length, Notation notation = {});

/// Whether it is a sum such as `1 - 1`. In parentheses that reads as one number, unless it starts with `{|} +`.
bool adds_plain_numbers(Calculator& calc, Form g);
/// That of the form's text.
Precedence precedence_of(Calculator& calc, Form g);
inline bool needs_parentheses(Calculator& calc, Form g) { return precedence_of(calc, g) < Precedence::fraction; }

}  // namespace cgt
