#pragma once

#include "loopy/graph.h"

namespace cgt::loopy {

/// Keeps a graph in the Engine as it is, but that vertices which unfold to the same tree are fused, with each other
/// and with those that are there already. Every vertex must lead to a cycle, unless its options are all short. Those
/// that are stoppers must have no dominated or reversible option.
Solution intern(Calculator& calc, const Graph& graph);

/// As `intern`, for a graph that is strongly connected.
Solution intern_component(Calculator& calc, const Graph& graph);

}  // namespace cgt::loopy
