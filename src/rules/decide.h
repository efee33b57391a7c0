#pragma once

// Who wins, and how forms compare, by the cheapest means: values where they are known or quick to find, and otherwise a
// win/loss search. The answers never depend on which was used.

#include <optional>

#include "game/form.h"

namespace cgt {

bool wins_moving_first(Calculator& calc, Form g, Player player);
Outcome outcome(Calculator& calc, Form g);

bool leq(Calculator& calc, Form g, Form h);
bool equal(Calculator& calc, Form g, Form h);
Order compare(Calculator& calc, Form g, Form h);

/// An option that wins, or nothing if the player loses moving first. Which one depends on the form alone.
std::optional<Form> winning_move(Calculator& calc, Form g, Player player);

}  // namespace cgt
