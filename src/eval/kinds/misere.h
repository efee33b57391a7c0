#pragma once

// Games under misère play, and their universes, as values.

#include <optional>

#include "eval/value.h"
#include "misere/misere.h"

namespace cgt {

/// A form under misère play. It is in its universe, unless that is the impartial one: there any form has an outcome,
/// and only what compares it asks that it be impartial.
struct MisereGame {
  Form form;
  misere::Universe universe = misere::Universe::impartial;
};

Value misere_game(MisereGame g);
/// Nothing unless it is of this kind.
std::optional<MisereGame> as_misere(const Value& value);
/// The form of a short game or of a misère game. Throws Misuse for anything else.
Form to_misere_form(Calculator& calc, const Value& value);
/// Throws Misuse, which names the follower at fault, unless the game is in its universe.
void require_member(Calculator& calc, MisereGame g);

Value universe_value(misere::Universe universe);
misere::Universe to_universe(Calculator& calc, const Value& value);

}  // namespace cgt
