#include "rules/graphs/graph.h"

#include <numeric>

namespace cgt::rules {

std::vector<Word> pack(Calculator& calc, const Graph& graph) {
  const std::size_t words = GraphEditor::words_for(graph.vertices.size(), graph.edges.size());
  calc.budget().reserve(words * sizeof(Word));
  std::vector<Word> state(words);
  const auto packed = GraphEditor::create(state.data(), graph.vertices.size(), graph.edges.size());
  for (std::size_t i = 0; i < graph.vertices.size(); ++i) packed.set_vertex(i, graph.vertices[i]);
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    poll_at(calc, i);
    packed.set_edge(i, graph.edges[i]);
  }
  return state;
}

Graph unpack(Calculator& calc, State state) {
  const GraphView packed(state.data());
  calc.budget().reserve(packed.edge_count() * sizeof(Edge));
  Graph graph{std::vector<Owner>(packed.vertex_count()), std::vector<Edge>(packed.edge_count())};
  for (std::size_t i = 0; i < graph.vertices.size(); ++i) graph.vertices[i] = packed.vertex(i);
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    poll_at(calc, i);
    graph.edges[i] = packed.edge(i);
  }
  return graph;
}

void Adjacency::build(Calculator& calc, std::size_t vertices, std::span<const Edge> edges) {
  if (arcs_.capacity() < 2 * edges.size()) calc.budget().reserve((2 * edges.size() + vertices) * sizeof(Arc));
  // A counting sort. Each vertex's entry runs from its start to its end, and so becomes the next one's start.
  starts_.assign(vertices + 2, 0);
  for (const Edge& edge : edges) {
    if (edge.owner == Owner::nobody) continue;
    ++starts_[edge.from + 2];
    if (edge.to != edge.from) ++starts_[edge.to + 2];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  arcs_.resize(starts_.back());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    poll_at(calc, i);
    const Edge& edge = edges[i];
    if (edge.owner == Owner::nobody) continue;
    arcs_[starts_[edge.from + 1]++] = {edge.to, edge.owner};
    if (edge.to != edge.from) arcs_[starts_[edge.to + 1]++] = {edge.from, edge.owner};
  }
}

}  // namespace cgt::rules
