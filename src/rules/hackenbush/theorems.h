#pragma once

// The values of Hackenbush pictures that need no search. In each, every vertex but the ground has an edge from a lower
// one, and every edge runs upwards.

#include "game/game.h"
#include "rules/graphs/graph.h"

namespace cgt::rules {

/// By the Colon Principle: a branch counts only by its value, so an edge with G on top is the ordinal sum edge : G.
Game value_of_tree(Calculator& calc, const Graph& tree);

/// By the Fusion Principle: the vertices of a green cycle may be fused, which bends its edges into loops.
Game value_of_green_graph(Calculator& calc, const Graph& graph);

}  // namespace cgt::rules
