#pragma once

// Hackenbush pictures as users write them. In a Graph, vertex 0 is the ground.

#include <string>
#include <string_view>

#include "game/datum.h"
#include "rules/graphs/graph.h"

namespace cgt::rules {

/// `B`, `R` or `G`.
char colour_of(Owner owner);

/// A stalk or a tree such as "B(R;RG)". Edge i is the i-th letter, and leads up to vertex i + 1.
Graph read_tree(Calculator& calc, std::string_view text);

/// The shortest text of a tree from `read_tree`, less the edges that are nobody's.
std::string write_tree(const Graph& tree);

/// A list of edges [from, to, colour], which keep their order. Each must reach the ground.
Graph read_edges(Calculator& calc, const Datum& list);

/// Makes nobody's each edge that does not reach the ground.
void drop_fallen(Calculator& calc, Graph& picture);

/// The edges nearest the ground.
Diagram diagram_of_picture(Calculator& calc, const Graph& picture);

}  // namespace cgt::rules
