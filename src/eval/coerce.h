#pragma once

// A value as the kind that its place asks for. Each `to_` throws Misuse if it cannot serve.

#include <optional>
#include <string>
#include <string_view>

#include "eval/value.h"

namespace cgt {

/// Whether it is a game, a number (dyadic or not), or a set that serves as a game.
bool is_game(Calculator& calc, const Value& value);
/// The same, but not for a number such as 1/3.
bool is_short_game(Calculator& calc, const Value& value);

Form to_form(Calculator& calc, const Value& value);
Game to_game(Calculator& calc, const Value& value);

/// Any game whose value is a number will do.
std::optional<Rational> number_in(Calculator& calc, const Value& value);
Rational to_number(Calculator& calc, const Value& value);
Integer to_integer(Calculator& calc, const Value& value);
/// An integer that is not negative.
Integer to_natural(Calculator& calc, const Value& value);

bool to_truth(Calculator& calc, const Value& value);
/// Of a string, or a list of one-letter strings.
std::optional<std::u32string> letters_in(const Value& value);
/// Those letters in UTF-8.
std::string to_text(Calculator& calc, const Value& value);
const Value& to_collection(Calculator& calc, const Value& value);

/// Throws "expected WHAT, but this is the list [1, 2]".
[[noreturn]] void expected(Calculator& calc, std::string_view what, const Value& value);
/// Throws a Misuse whose code is `not-short`.
[[noreturn]] void refuse_non_dyadic(const Rational& x);

}  // namespace cgt
