// Graphs as data.

#include "eval/builtins/builtin.h"
#include "eval/builtins/data.h"
#include "eval/coerce.h"
#include "eval/domain.h"
#include "eval/error.h"
#include "rules/graphs/census.h"
#include "rules/graphs/graph_data.h"

namespace cgt {
namespace {

const Datum& graph_given(Call& call) {
  return *call.converted(0, [](Calculator& calc, const Value& value) {
    if (!value.is(Value::Kind::graph)) expected(calc, "a graph, such as path(3)", value);
    return &value.graph();
  });
}

std::vector<Value> vertex_values(std::span<const std::size_t> vertices) {
  std::vector<Value> values;
  values.reserve(vertices.size());
  for (const std::size_t vertex : vertices) values.push_back(Value::of_integer(static_cast<std::int64_t>(vertex)));
  return values;
}

Value list_vertices(Call& call) {
  return Value::of_list(vertex_values(rules::vertices_of(call.calc(), graph_given(call))));
}

Value list_edges(Call& call) {
  std::vector<Value> edges;
  for (const auto& [from, to] : rules::edges_of(call.calc(), graph_given(call))) {
    append_member(call.calc(), edges, Value::of_list(vertex_values(std::array{from, to})));
  }
  return Value::of_list(std::move(edges));
}

Value list_neighbours(Call& call) {
  const Datum& graph = graph_given(call);
  return Value::of_list(vertex_values(rules::neighbours_of(call.calc(), graph, datum_of(call, 1))));
}

Value remove_vertices(Call& call) {
  const Datum& graph = graph_given(call);
  return Value::of_graph(rules::without_vertices(call.calc(), graph, datum_of(call, 1)));
}

Value list_components(Call& call) {
  std::vector<Value> components;
  for (Datum& component : rules::components_of(call.calc(), graph_given(call))) {
    components.push_back(Value::of_graph(std::move(component)));
  }
  return Value::of_list(std::move(components));
}

template <auto ForEach>
Value census(Call& call) {
  if (call.size() == 0) return refuse_endless(call);
  std::vector<Value> graphs;
  ForEach(call.calc(), call.natural(0), [&](Datum graph) { graphs.push_back(Value::of_graph(std::move(graph))); });
  return Value::of_list(std::move(graphs));
}

}  // namespace

std::vector<Builtin> graph_data_builtins() {
  return {
      {"vertices", "vertices(g)", "The list of the vertices, in rising order.", "vertices(cycle(3)) = [1, 2, 3]", 1, 1,
       list_vertices},
      {"edges", "edges(g)", "The list of the edges, each as its lower and its higher end.",
       "edges(path(3)) = [[1, 2], [2, 3]]", 1, 1, list_edges},
      {"neighbours", "neighbours(g, u)", "The list of the vertices that are joined to u, in rising order.",
       "neighbours(path(3), 2) = [1, 3]", 2, 2, list_neighbours},
      {"without", "without(g, vertices)", "The graph without these vertices. The others keep their numbers.",
       "edges(without(path(4), [2])) = [[3, 4]]", 2, 2, remove_vertices},
      {"components", "components(g)", "The list of the connected parts, whose vertices keep their numbers.",
       "vertices(components(without(path(4), [2]))[2]) = [3, 4]", 1, 1, list_components},
      {"is_connected", "is_connected(g)", "Whether the graph has exactly one component.", "is_connected(grid(2, 3))", 1,
       1, [](Call& call) { return Value::of_truth(rules::component_count(call.calc(), graph_given(call)) == 1); },
       Builtin::Trait::predicate},
      Builtin{
          "graphs", "graphs(n) or graphs",
          "The graphs on n vertices, one of each up to isomorphism, for n up to 9. Alone, the endless domain of all "
          "graphs.",
          "len(graphs(4)) = 11", 0, 1, census<rules::for_each_graph>}
          .naming(Domain::graphs),
      {"trees", "trees(n)", "The trees on n vertices, one of each up to isomorphism, for n up to 22.",
       "len(trees(6)) = 6", 1, 1, census<rules::for_each_tree>},
  };
}

}  // namespace cgt
