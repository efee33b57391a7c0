// Node Kayles, in which a move removes a vertex and its neighbours, and Arc Kayles, in which it removes an edge's ends.

#include "rules/graphs/components.h"
#include "rules/graphs/graph_position.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

class GraphKayles : public Rules {
 public:
  /// On a path the game is the octal game with this code.
  explicit GraphKayles(std::string_view code)
      : Rules({.impartial = true, .all_small = true, .small_weight = 14}), code_(code) {}

  void split(State state, States& parts) const override {
    add_components(
        state, [](Owner /*from*/, Owner /*to*/) { return true; }, parts);
  }

  /// A path is numbered from one end.
  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    const GraphView graph(part.data());
    if (graph.edge_count() + 1 != graph.vertex_count()) return std::nullopt;
    for (std::uint32_t i = 0; i < graph.edge_count(); ++i) {
      if (graph.edge(i).from != i) return std::nullopt;
    }
    return octal_value(calc, code_, graph.vertex_count());
  }

  Estimate estimate(State state, States& /*scratch*/) const override {
    const GraphView graph(state.data());
    Estimate estimate;
    for (std::size_t i = 0; i < graph.vertex_count(); ++i) estimate.breadth += graph.vertex(i) != Owner::nobody ? 1 : 0;
    return estimate;
  }

 private:
  std::string_view code_;
};

struct NodeKayles final : GraphKayles {
  NodeKayles() : GraphKayles("0.137") {}

  void moves(State part, Player /*player*/, States& results) const override {
    for_each_distinct_vertex(results.calc(), part, [&](std::uint32_t vertex, std::span<const Adjacency::Arc> arcs) {
      const GraphEditor after(results.add(part));
      after.set_vertex(vertex, Owner::nobody);
      for (const Adjacency::Arc arc : arcs) after.set_vertex(arc.to, Owner::nobody);
    });
  }
};

struct ArcKayles final : GraphKayles {
  ArcKayles() : GraphKayles("0.07") {}

  /// If the lower end of an edge has a twin before it, so has the edge.
  void moves(State part, Player /*player*/, States& results) const override {
    for_each_distinct_vertex(results.calc(), part, [&](std::uint32_t vertex, std::span<const Adjacency::Arc> arcs) {
      for (const Adjacency::Arc arc : arcs) {
        if (arc.to < vertex) continue;
        const GraphEditor after(results.add(part));
        after.set_vertex(vertex, Owner::nobody);
        after.set_vertex(arc.to, Owner::nobody);
      }
    });
  }
};

class GraphKaylesPosition final : public GraphPosition {
 public:
  using GraphPosition::GraphPosition;

  const Rules& rules() const override {
    static const NodeKayles on_nodes;
    static const ArcKayles on_arcs;
    if (plays_nodes()) return on_nodes;
    return on_arcs;
  }

  std::vector<Word> state(Calculator& calc) const override { return pack(calc, graph(calc)); }

  /// Twins give the same graph only up to its numbering, so here every move is made.
  std::vector<Form> options(Calculator& calc, Player /*player*/) const override {
    const Graph before = graph(calc);
    std::vector<Form> forms;
    for (std::size_t move = 0; move < (plays_nodes() ? before.vertices.size() : before.edges.size()); ++move) {
      if (plays_nodes() && before.vertices[move] == Owner::nobody) continue;
      Graph after = before;
      if (plays_nodes()) after.vertices[move] = Owner::nobody;
      for (std::size_t i = 0; i < before.edges.size(); ++i) {
        const Edge& edge = before.edges[i];
        if (plays_nodes() ? edge.from == move || edge.to == move : i == move) {
          after.vertices[edge.from] = after.vertices[edge.to] = Owner::nobody;
        }
      }
      calc.budget().reserve(before.edges.size() * 4 * sizeof(Datum));
      Datum next = Datum::of_call(call().text, {});
      next.items.push_back(describe_graph(after));
      forms.push_back(make_form<GraphKaylesPosition>(calc, std::move(next)));
    }
    return forms;
  }

  Diagram diagram() const override { return diagram_of_graph(plays_nodes() ? "Node Kayles" : "Arc Kayles"); }

 private:
  bool plays_nodes() const { return call().text == "node_kayles"; }
};

Form graph_kayles_form(Calculator& calc, std::string name, Data arguments) {
  read_graph(calc, arguments[0]);
  return make_form<GraphKaylesPosition>(calc, call_of(std::move(name), arguments));
}

}  // namespace

Form node_kayles(Calculator& calc, Data arguments) { return graph_kayles_form(calc, "node_kayles", arguments); }
Form arc_kayles(Calculator& calc, Data arguments) { return graph_kayles_form(calc, "arc_kayles", arguments); }

}  // namespace cgt::rules
