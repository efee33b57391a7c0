#pragma once

// Graphs as data. Each is the call that makes it, and is argument 0. Vertices are numbered from 1.

#include <cstddef>
#include <utility>
#include <vector>

#include "game/datum.h"
#include "game/engine.h"

namespace cgt::rules {

/// In rising order, as are the next two.
std::vector<std::size_t> vertices_of(Calculator& calc, const Datum& graph);
std::vector<std::pair<std::size_t, std::size_t>> edges_of(Calculator& calc, const Datum& graph);
std::vector<std::size_t> neighbours_of(Calculator& calc, const Datum& graph, const Datum& vertex);

/// The other vertices keep their numbers. The result does not depend on the order in which vertices were removed.
Datum without_vertices(Calculator& calc, const Datum& graph, const Datum& vertices);

/// By their least vertices, which keep their numbers.
std::vector<Datum> components_of(Calculator& calc, const Datum& graph);
std::size_t component_count(Calculator& calc, const Datum& graph);

}  // namespace cgt::rules
