#pragma once

// The simplest forms of stoppers.

#include "loopy/graph.h"

namespace cgt::loopy {

/// The value of each vertex of a graph that has no alternating cycle, and whose exits are stoppers.
Solution simplest_stoppers(Calculator& calc, const Graph& graph);

/// As `simplest_stoppers`, for a graph that is strongly connected.
Solution simplest_component(Calculator& calc, const Graph& component);

/// The negative of any vertex.
Vertex negative(Calculator& calc, Vertex g);

/// A stopper plus a number, without a look at the number's moves.
Vertex translated(Calculator& calc, Vertex stopper, Game number);

}  // namespace cgt::loopy
