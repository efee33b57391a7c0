#pragma once

#include <cstddef>
#include <string>

#include "notation/notation.h"
#include "eval/value.h"

namespace cgt {

/// In full, with games in canonical form, but for the positions that `left` and its like give. It reads back as the
/// same value, though it may start with `let`s.
std::string value_text(Calculator& calc, const Value& value, Style style = Style::ascii);

/// The same in about `length` characters.
ShortText short_value_text(Calculator& calc, const Value& value, std::size_t length, Style style = Style::ascii);

/// With games as they were given, so that no value has to be found.
ShortText short_written_text(Calculator& calc, const Value& value, std::size_t length, Style style = Style::ascii);

/// For a message: `the list [1, 2]`, `the game {1|0}`. It finds no value.
std::string describe(Calculator& calc, const Value& value);

/// "L", "R", "N" or "P".
std::string_view letter_of(Outcome outcome);
/// "the first player wins".
std::string_view words_for(Outcome outcome);
/// "Left" or "Right".
std::string_view name_of(Player player);

}  // namespace cgt
