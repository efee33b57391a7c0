#pragma once

// All graphs and all trees on n vertices, one of each up to isomorphism, as calls of `graph`. The order is fixed. Each
// function throws LimitError at once if there are more than `limits::collection_size`.

#include "base/function_ref.h"
#include "game/datum.h"
#include "game/engine.h"

namespace cgt::rules {

/// Those with fewer edges come first.
void for_each_graph(Calculator& calc, const Integer& n, FunctionRef<void(Datum)> visit);
void for_each_tree(Calculator& calc, const Integer& n, FunctionRef<void(Datum)> visit);

}  // namespace cgt::rules
