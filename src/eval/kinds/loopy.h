#pragma once

// Loopy games and their nine outcomes, as values.

#include <optional>

#include "eval/value.h"
#include "loopy/form.h"

namespace cgt {

/// An ordinary value if the form is that of a short game.
Value loopy_game(Calculator& calc, loopy::Form g);
/// Nothing unless it is of this kind.
std::optional<loopy::Form> as_loopy(const Value& value);
/// Any short or loopy game. Throws Misuse for anything else.
loopy::Form to_loopy(Calculator& calc, const Value& value);
/// As `to_loopy`, or `loopy::pass`.
loopy::Form to_loopy_option(Calculator& calc, const Value& value);
/// What `pass` comes to, until braces take it.
Value pass_value();

/// An ordinary value if it is L, R, N or P.
Value outcome_value(loopy::Outcome outcome);
/// Nothing unless it is one of the nine outcomes.
std::optional<loopy::Outcome> as_loopy_outcome(const Value& value);

}  // namespace cgt
