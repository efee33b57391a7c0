#pragma once

#include "game/form.h"
#include "ide/description.h"

namespace cgt::ide {

/// Adds who wins and how, the birthday, and whatever else suits the game. What is slow to find is left out.
void add_game_facts(const Context& context, Calculator& calc, Form g, Description& description);

/// Adds who wins going first, and by which move.
void add_winning_moves(const Context& context, Calculator& calc, Form g, Description& description);

void add_pictures(const Context& context, Calculator& calc, Form g, const Detail& detail, Description& description);

}  // namespace cgt::ide
