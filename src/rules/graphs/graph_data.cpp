#include "rules/graphs/graph_data.h"

#include "base/function_ref.h"
#include "rules/arguments.h"
#include "rules/graphs/graph_position.h"

namespace cgt::rules {
namespace {

/// What is left of the whole graph, of `count` vertices, that a call was cut down from.
Datum keeping(Calculator& calc, const Datum& call, std::size_t count, FunctionRef<bool(std::size_t)> keeps) {
  const Datum& whole = is_cut_down(call) ? call.items[0] : call;
  calc.poll();
  calc.budget().reserve(count * sizeof(Datum));
  std::vector<Datum> removed;
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    if (!keeps(vertex)) removed.push_back(Datum::of_integer(vertex + 1));
  }
  if (removed.empty()) return whole;
  Datum result = Datum::of_call("without", {});
  result.items.reserve(2);
  result.items.push_back(whole);
  result.items.push_back(Datum::of_list(std::move(removed)));
  return result;
}

struct Components {
  std::vector<std::size_t> of_vertex;  ///< From 1, or 0 for a vertex that was removed.
  std::size_t count = 0;
};

Components find_components(Calculator& calc, const Datum& call) {
  const Graph graph = read_graph(calc, call);
  Adjacency adjacency;
  adjacency.build(calc, graph.vertices.size(), graph.edges);
  Components components{std::vector<std::size_t>(graph.vertices.size())};
  std::vector<std::size_t> reached;
  for (std::size_t seed = 0; seed < graph.vertices.size(); ++seed) {
    if (graph.vertices[seed] == Owner::nobody || components.of_vertex[seed] != 0) continue;
    components.of_vertex[seed] = ++components.count;
    for (reached.push_back(seed); !reached.empty();) {
      calc.poll();
      const std::size_t vertex = reached.back();
      reached.pop_back();
      for (const Adjacency::Arc arc : adjacency[vertex]) {
        if (std::exchange(components.of_vertex[arc.to], components.count) == 0) reached.push_back(arc.to);
      }
    }
  }
  return components;
}

}  // namespace

std::vector<std::size_t> vertices_of(Calculator& calc, const Datum& graph) {
  const std::vector<Owner> owners = read_graph(calc, graph).vertices;
  std::vector<std::size_t> vertices;
  for (std::size_t i = 0; i < owners.size(); ++i) {
    if (owners[i] != Owner::nobody) vertices.push_back(i + 1);
  }
  return vertices;
}

std::vector<std::pair<std::size_t, std::size_t>> edges_of(Calculator& calc, const Datum& graph) {
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (const Edge& edge : read_graph(calc, graph).edges) edges.emplace_back(edge.from + 1, edge.to + 1);
  return edges;
}

std::vector<std::size_t> neighbours_of(Calculator& calc, const Datum& graph, const Datum& vertex) {
  const Graph read = read_graph(calc, graph);
  const std::size_t index = read_vertex_of(read, vertex, 1);
  std::vector<std::size_t> neighbours;
  for (const Edge& edge : read.edges) {
    if (edge.from == index || edge.to == index) neighbours.push_back(edge.from + edge.to - index + 1);
  }
  return neighbours;
}

Datum without_vertices(Calculator& calc, const Datum& graph, const Datum& vertices) {
  std::vector<Owner> owners = read_graph(calc, graph).vertices;
  for (const Datum& vertex : read_list(vertices, 1, "a list of the vertices to remove")) {
    owners[read_vertex(vertex, 1, owners.size())] = Owner::nobody;
  }
  return keeping(calc, graph, owners.size(), [&](std::size_t vertex) { return owners[vertex] != Owner::nobody; });
}

std::vector<Datum> components_of(Calculator& calc, const Datum& graph) {
  const Components components = find_components(calc, graph);
  std::vector<Datum> graphs;
  for (std::size_t i = 1; i <= components.count; ++i) {
    graphs.push_back(keeping(calc, graph, components.of_vertex.size(),
                             [&](std::size_t vertex) { return components.of_vertex[vertex] == i; }));
  }
  return graphs;
}

std::size_t component_count(Calculator& calc, const Datum& graph) { return find_components(calc, graph).count; }

}  // namespace cgt::rules
