#pragma once

// Random games for RapidCheck properties. Each function draws from the property that is running.

#include <vector>

#include "game/form.h"

namespace cgt {

/// From `low` to `high`, both included.
int pick(int low, int high);

/// A small dyadic, nimber, multiple of up, or a sum of those.
Game random_literal(Calculator& calc);

/// Braces, sums, negatives, multiples and ordinal sums, nested at most `depth` deep.
Form random_form(Calculator& calc, int depth);

Game random_game(Calculator& calc, int depth);
Game random_all_small(Calculator& calc, int depth);
/// With numbers far enough apart to be hot more often than not.
Game random_hot(Calculator& calc, int depth);

}  // namespace cgt
