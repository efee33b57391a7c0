#pragma once

// Splitting a graph into parts. A part's vertices are numbered breadth first, in an order that usually depends on its
// shape alone, so that isomorphic parts are solved once. Any order would be right. Its edges run from the lower vertex
// to the higher, and are sorted. Swapping Left and Right must negate the game.

#include "rules/graphs/graph.h"

namespace cgt::rules {

/// Adds the components of the vertices in play, joined by the edges whose two ends `interact`.
void add_components(State graph, bool (*interact)(Owner, Owner), States& parts);

/// Adds what stands on vertex 0, as parts that meet nowhere else. Each has its own vertex 0.
void add_grounded_components(State graph, States& parts);

}  // namespace cgt::rules
