#pragma once

// Games that are played on another game's positions. Both depend on the form, and give a form with its real moves.

#include "game/form.h"

namespace cgt {

/// Either player may make any move of `g`.
Form impartial_variant(Calculator& calc, Form g);

/// Play stops as soon as either player has no move in `g`.
Form dicotic_variant(Calculator& calc, Form g);

}  // namespace cgt
