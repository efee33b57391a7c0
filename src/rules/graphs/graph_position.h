#pragma once

#include <string_view>

#include "rules/call_position.h"
#include "rules/graphs/graph.h"

namespace cgt::rules {

/// Whether the call is `without(graph, vertices)`.
inline bool is_cut_down(const Datum& call) {
  return call.kind == Datum::Kind::call && call.text == "without" && call.items.size() == 2;
}

/// The graph of a call such as `path(3)` or `graph(2, [[1, 2]])`, which is argument 0 of a ruleset. Everything in it is
/// either player's, but for removed vertices. Its edges run from the lower vertex to the higher, and are sorted and
/// distinct.
Graph read_graph(Calculator& calc, const Datum& call);

/// One of the graph's vertices, which users number from 1, as an index from 0.
std::size_t read_vertex_of(const Graph& graph, const Datum& vertex, std::size_t argument);

/// The call `graph(n, edges)` for the vertices in play, which keep their order.
Datum describe_graph(const Graph& graph);

/// A position whose first argument is a graph.
class GraphPosition : public CallPosition<SolvedPosition> {
 public:
  using CallPosition::CallPosition;

 protected:
  Graph graph(Calculator& calc) const { return read_graph(calc, call().items[0]); }

  /// With no stones.
  Diagram diagram_of_graph(std::string_view title) const;
};

/// Calls `visit(vertex, neighbours)` for each vertex of a part, but for one that is a twin of the vertex before it.
template <typename Visit>
void for_each_distinct_vertex(Calculator& calc, State part, Visit visit) {
  const Graph graph = unpack(calc, part);
  Adjacency adjacency;
  adjacency.build(calc, graph.vertices.size(), graph.edges);
  for (std::uint32_t vertex = 0; vertex < graph.vertices.size(); ++vertex) {
    // The lists are sorted, so if the two are joined, each stands where the other has it.
    const auto alike = [&](Adjacency::Arc own, Adjacency::Arc other) {
      return own.to == other.to || (own.to == vertex - 1 && other.to == vertex);
    };
    if (vertex > 0 && graph.vertices[vertex] == graph.vertices[vertex - 1] &&
        std::ranges::equal(adjacency[vertex], adjacency[vertex - 1], alike)) {
      continue;
    }
    visit(vertex, adjacency[vertex]);
  }
}

}  // namespace cgt::rules
