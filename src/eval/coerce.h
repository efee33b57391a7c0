#pragma once

// A value as the kind that its place asks for. Each `to_` throws Misuse if it cannot serve.

#include <optional>
#include <string>
#include <string_view>

#include "eval/algebra.h"

namespace cgt {

/// Whether it is a game of any kind, a number, or a set that serves as a game.
inline bool is_game(Calculator& calc, const Value& value) { return algebra_of(calc, value).is_game(); }
/// The same, but not for a set, which has another reading.
bool is_surely_game(const Value& value);
/// Whether `to_form` takes it. A number such as 1/3 is no short game.
inline bool is_short_game(Calculator& calc, const Value& value) { return algebra_of(calc, value).is_short(); }
/// Whether it is a number with no form of its own.
bool is_plain_number(const Value& value);
/// Whether it is a short game that is not in canonical form by its very making: braces, a sum, a position.
bool is_written_game(Calculator& calc, const Value& value);
/// Whether it means the same to another Engine.
bool needs_no_engine(const Value& value);
/// A game in its simplest form, and anything else as it is.
inline Value canonical_value(Calculator& calc, const Value& value) {
  return algebra_of(calc, value).canonical(calc, value);
}

Form to_form(Calculator& calc, const Value& value);
Game to_game(Calculator& calc, const Value& value);

/// Any game whose value is a number will do.
std::optional<Rational> number_in(Calculator& calc, const Value& value);
Rational to_number(Calculator& calc, const Value& value);
/// A number other than 0.
Rational to_divisor(Calculator& calc, const Value& value);
Integer to_integer(Calculator& calc, const Value& value);
/// An integer that is not negative.
Integer to_natural(Calculator& calc, const Value& value);

bool to_truth(Calculator& calc, const Value& value);
/// Of a string, or a list of one-letter strings.
std::optional<std::u32string> letters_in(const Value& value);
Value to_string(Calculator& calc, const Value& value);
/// Those letters in UTF-8.
std::string to_text(Calculator& calc, const Value& value);
/// A position of an impartial ruleset that the user defines is also the set of its options.
bool is_collection(Calculator& calc, const Value& value);
Value to_collection(Calculator& calc, const Value& value);

inline constexpr const char* missing_bar_note =
    "is a bar missing? A game is written {Left's options | Right's options}";

/// Throws "expected WHAT, but this is the list [1, 2]".
[[noreturn]] void expected(Calculator& calc, std::string_view what, const Value& value);
/// Throws a Misuse whose code is `not-short`.
[[noreturn]] void refuse_non_dyadic(const Rational& x);

}  // namespace cgt
