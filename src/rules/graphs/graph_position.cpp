#include "rules/graphs/graph_position.h"

#include <tuple>

#include "base/error.h"
#include "base/format.h"
#include "base/function_ref.h"
#include "rules/arguments.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

/// A checked call that makes a graph.
class GraphCall {
 public:
  explicit GraphCall(const Datum& whole) : call_(is_cut_down(whole) ? whole.items[0] : whole) {
    const Datum& call = call_;
    const bool has_one = is("path") || is("cycle") || is("complete");
    const bool has_two = is("graph") || is("grid") || is("complete_bipartite");
    if (call.kind != Datum::Kind::call || !(has_one || has_two) || call.items.size() != (has_one ? 1U : 2U)) {
      throw DomainError(
          formatted("expected a graph, such as path(3) or graph(3, [[1, 2], [2, 3]]), not {}", described(call)), 0);
    }
    m_ = within_limit(read_integer(call.items[0], 0, "the size of a graph", is("cycle") ? 3 : 0), "vertices");
    if (has_two && !is("graph"))
      n_ = within_limit(read_integer(call.items[1], 1, "the size of a graph", 0), "vertices");
    within_limit(vertices(), "vertices");
    if (!is_cut_down(whole)) return;
    removed_.resize(vertices());
    for (const Datum& vertex : read_list(whole.items[1], 1, "a list of vertices")) {
      removed_[read_vertex(vertex, 1, vertices())] = true;
    }
  }

  bool has(std::size_t vertex) const { return removed_.empty() || !removed_[vertex]; }

  std::size_t vertices() const { return is("grid") ? m_ * n_ : m_ + n_; }

  /// At least the number of edges.
  std::size_t most_edges() const {
    if (is("graph")) return call_.items[1].items.size();
    if (is("complete")) return within_limit(m_ * (m_ - 1) / 2, "edges");
    if (is("complete_bipartite")) return within_limit(m_ * n_, "edges");
    return is("grid") ? 2 * vertices() : vertices();
  }

  /// The width of a graph that is drawn as a grid, or 0.
  std::size_t columns() const { return is("path") ? m_ : is("grid") ? n_ : 0; }

  /// The edges among the first `count` vertices, each from the lower to the higher; sorted, unless they were listed.
  void for_each_edge(std::size_t count, FunctionRef<void(std::size_t, std::size_t)> visit) const {
    const auto join = [&](std::size_t from, std::size_t to) {
      if (to < count && has(from) && has(to)) visit(from, to);
    };
    if (is("graph")) {
      for (const Datum& edge : read_list(call_.items[1], 1, "a list of edges")) std::apply(join, ends_of(edge));
      return;
    }
    const std::size_t width = is("grid") ? n_ : m_;
    const bool is_complete = is("complete");
    const bool is_bipartite = is("complete_bipartite");
    for (std::size_t from = 0; from < count; ++from) {
      if (is_complete || is_bipartite) {
        if (from == m_) break;
        for (std::size_t to = is_complete ? from + 1 : m_; to < count; ++to) join(from, to);
        continue;
      }
      if ((from + 1) % width != 0) join(from, from + 1);
      join(from, from == 0 && is("cycle") ? width - 1 : from + width);
    }
  }

 private:
  bool is(std::string_view name) const { return call_.text == name; }

  std::pair<std::size_t, std::size_t> ends_of(const Datum& edge) const {
    if (edge.kind != Datum::Kind::list || edge.items.size() != 2) {
      throw DomainError(formatted("an edge is a list of two vertices, such as [1, 2], not {}", described(edge)), 1);
    }
    const std::size_t from = read_vertex(edge.items[0], 1, m_);
    const std::size_t to = read_vertex(edge.items[1], 1, m_);
    if (from == to) throw DomainError(formatted("an edge must join two vertices, not {} to itself", from + 1), 1);
    return {std::min(from, to), std::max(from, to)};
  }

  const Datum& call_;
  std::size_t m_ = 0;
  std::size_t n_ = 0;
  std::vector<bool> removed_;
};

Edge edge_between(std::size_t from, std::size_t to, Owner owner) {
  return {static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to), owner};
}

}  // namespace

Datum checked_graph(std::string_view name, std::span<const Datum> arguments) {
  Datum call = call_of(std::string(name), arguments);
  const GraphCall checked(call);
  checked.most_edges();
  checked.for_each_edge(0, [](std::size_t, std::size_t) {});
  return call;
}

Graph read_graph(Calculator& calc, const Datum& call) {
  const GraphCall checked(call);
  calc.budget().reserve(checked.most_edges() * sizeof(Edge));
  Graph graph{std::vector<Owner>(checked.vertices(), Owner::either), {}};
  for (std::size_t i = 0; i < graph.vertices.size(); ++i) {
    if (!checked.has(i)) graph.vertices[i] = Owner::nobody;
  }
  std::vector<Edge>& edges = graph.edges;
  edges.reserve(checked.most_edges());
  checked.for_each_edge(checked.vertices(), [&](std::size_t from, std::size_t to) {
    poll_at(calc, edges.size());
    edges.push_back(edge_between(from, to, Owner::either));
  });
  if ((is_cut_down(call) ? call.items[0] : call).text == "graph") {
    const auto ends = [](const Edge& edge) { return std::pair(edge.from, edge.to); };
    std::ranges::sort(edges, {}, ends);
    edges.erase(std::unique(edges.begin(), edges.end(), [&](Edge a, Edge b) { return ends(a) == ends(b); }),
                edges.end());
  }
  return graph;
}

std::size_t read_vertex_of(const Graph& graph, const Datum& vertex, std::size_t argument) {
  const std::size_t index = read_vertex(vertex, argument, graph.vertices.size());
  if (graph.vertices[index] != Owner::nobody) return index;
  throw DomainError(formatted("{} is not a vertex: it was removed from this graph", index + 1), argument);
}

Datum describe_graph(const Graph& graph) {
  std::vector<std::size_t> numbers;
  numbers.reserve(graph.vertices.size());
  std::size_t count = 0;
  for (const Owner owner : graph.vertices) numbers.push_back(owner == Owner::nobody ? 0 : ++count);
  std::vector<Datum> edges;
  for (const Edge& edge : graph.edges) {
    if (numbers[edge.from] == 0 || numbers[edge.to] == 0) continue;
    edges.push_back(Datum::of_list({Datum::of_integer(numbers[edge.from]), Datum::of_integer(numbers[edge.to])}));
  }
  Datum call = Datum::of_call("graph", {Datum::of_integer(count)});
  call.items.push_back(Datum::of_list(std::move(edges)));
  return call;
}

Diagram GraphPosition::diagram_of_graph(std::string_view title) const {
  const GraphCall checked(call().items[0]);
  const std::size_t count = std::min(checked.vertices(), Diagram::most_vertices);
  bool truncated = count < checked.vertices();
  Diagram::Graph picture{std::vector<Owner>(count, Owner::nobody), {}, std::min(checked.columns(), count)};
  for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
    if (!checked.has(vertex)) picture.removed.push_back(vertex);
  }
  checked.for_each_edge(count, [&](std::size_t from, std::size_t to) {
    if (picture.edges.size() < Diagram::most_edges) {
      picture.edges.push_back(edge_between(from, to, Owner::nobody));
    } else {
      truncated = true;
    }
  });
  return {std::move(picture), std::string(title), truncated};
}

}  // namespace cgt::rules
