// Col and Snort: a move puts a stone on a vertex. In Col it bars its own player from the neighbours, and in Snort the
// other player. The solver sees only the empty vertices, each tinted by who may still play there.

#include "base/error.h"
#include "base/format.h"
#include "rules/arguments.h"
#include "rules/graphs/components.h"
#include "rules/graphs/graph_position.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

constexpr Owner barring(Owner tint, Player player) {
  if (!belongs_to(tint, player)) return tint;
  return tint == Owner::either ? owner_of(opponent(player)) : Owner::nobody;
}

class Colouring final : public Rules {
 public:
  explicit Colouring(bool is_snort)
      : Rules({.bounded = true, .small_weight = is_snort ? 8U : 14U}), is_snort(is_snort) {}

  Player barred_by(Player player) const { return is_snort ? opponent(player) : player; }

  void moves(State part, Player player, States& results) const override {
    const GraphView graph(part.data());
    for_each_distinct_vertex(results.calc(), part, [&](std::uint32_t vertex, std::span<const Adjacency::Arc> arcs) {
      if (!belongs_to(graph.vertex(vertex), player)) return;
      const GraphEditor after(results.add(part));
      after.set_vertex(vertex, Owner::nobody);
      for (const Adjacency::Arc arc : arcs) after.set_vertex(arc.to, barring(graph.vertex(arc.to), barred_by(player)));
    });
  }

  /// An edge does nothing if a stone at either end would bar a player who is barred from the other already.
  void split(State state, States& parts) const override {
    const auto in_snort = [](Owner a, Owner b) { return a == Owner::either || a != b; };
    const auto in_col = [](Owner a, Owner b) { return a == Owner::either || a != swapped(b); };
    add_components(state, is_snort ? +in_snort : +in_col, parts);
  }

  /// Nobody has more moves than vertices that are open to them.
  Estimate estimate(State state, States& /*scratch*/) const override {
    const GraphView graph(state.data());
    int counts[4] = {};
    for (std::size_t i = 0; i < graph.vertex_count(); ++i) ++counts[static_cast<int>(graph.vertex(i))];
    const auto [gone, left, right, either] = counts;
    return {-(right + either), left + either, 4 * (left - right), left + right + 2 * either};
  }

  /// No move in Col helps its player, from which Conway shows this.
  bool is_number_or_star(State /*part*/) const override { return !is_snort; }

  const bool is_snort;
};

const Colouring& colouring_rules(std::string_view name) {
  static const Colouring col_rules(false);
  static const Colouring snort_rules(true);
  return name == "snort" ? snort_rules : col_rules;
}

/// The call has a graph alone, or also the sorted vertices of each player's stones.
class ColouringPosition final : public GraphPosition {
 public:
  using GraphPosition::GraphPosition;

  const Colouring& rules() const override { return colouring_rules(call().text); }
  std::vector<Word> state(Calculator& calc) const override { return pack(calc, tinted(calc)); }

  std::vector<Form> options(Calculator& calc, Player player) const override {
    const std::vector<Owner> tints = tinted(calc).vertices;
    std::vector<Form> forms;
    for (std::size_t vertex = 0; vertex < tints.size(); ++vertex) {
      if (!belongs_to(tints[vertex], player)) continue;
      Datum after = call();
      after.items.resize(3, Datum::of_list({}));
      std::vector<Datum>& own = after.items[1 + static_cast<int>(player)].items;
      const Datum stone = Datum::of_integer(vertex + 1);
      own.insert(std::ranges::lower_bound(own, stone.integer, {}, &Datum::integer), stone);
      forms.push_back(make_form<ColouringPosition>(calc, std::move(after)));
    }
    return forms;
  }

  Diagram diagram() const override {
    Diagram diagram = diagram_of_graph(rules().is_snort ? "Snort" : "Col");
    std::vector<Owner>& shown = std::get<Diagram::Graph>(diagram.shape).vertices;
    shown = stones(shown.size());
    return diagram;
  }

 private:
  /// Of the first `count` vertices.
  std::vector<Owner> stones(std::size_t count) const {
    std::vector<Owner> owners(count, Owner::nobody);
    for (std::size_t i = 1; i < call().items.size(); ++i) {
      for (const Datum& vertex : call().items[i].items) {
        if (vertex.integer <= count) owners[vertex.integer.small() - 1] = i == 1 ? Owner::left : Owner::right;
      }
    }
    return owners;
  }

  Graph tinted(Calculator& calc) const {
    Graph board = graph(calc);
    const std::vector<Owner> placed = stones(board.vertices.size());
    const auto bar = [&](std::uint32_t stone, std::uint32_t neighbour) {
      if (placed[stone] == Owner::nobody) return;
      const Player barred = rules().barred_by(placed[stone] == Owner::left ? Player::left : Player::right);
      board.vertices[neighbour] = barring(board.vertices[neighbour], barred);
    };
    for (const Edge& edge : board.edges) {
      bar(edge.from, edge.to);
      bar(edge.to, edge.from);
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
      if (placed[i] != Owner::nobody) board.vertices[i] = Owner::nobody;
    }
    return board;
  }
};

void check_neighbours(const Graph& board, const std::vector<Owner>& stones, bool is_snort) {
  for (const Edge& edge : board.edges) {
    const Owner a = stones[edge.from];
    const Owner b = stones[edge.to];
    if (a == Owner::nobody || b == Owner::nobody || (a == b) == is_snort) continue;
    throw DomainError(formatted("vertices {} and {} are neighbours, and in {}", edge.from + 1, edge.to + 1,
                                is_snort ? "Snort neighbours cannot hold stones of different players"
                                         : "Col neighbours cannot hold stones of the same player"),
                      a == Owner::left && b == Owner::left ? 1 : 2);
  }
}

Form colouring_form(Calculator& calc, const std::string& name, Data arguments) {
  const Graph board = read_graph(calc, arguments[0]);
  if (arguments.size() == 2) {
    throw DomainError(formatted("give both players' stones or neither's: {}(graph, lefts, rights)", name), 1);
  }
  Datum call = call_of(name, arguments);
  std::vector<Owner> stones(board.vertices.size(), Owner::nobody);
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    for (const Datum& vertex : read_list(arguments[i], i, "a list of the vertices that hold this player's stones")) {
      Owner& stone = stones[read_vertex_of(board, vertex, i)];
      if (stone != Owner::nobody) {
        throw DomainError(formatted("vertex {} is listed twice, but holds only one stone", described(vertex)), i);
      }
      stone = i == 1 ? Owner::left : Owner::right;
    }
    std::ranges::sort(call.items[i].items, {}, &Datum::integer);
  }
  check_neighbours(board, stones, colouring_rules(name).is_snort);
  if (arguments.size() == 3 && arguments[1].items.empty() && arguments[2].items.empty()) call.items.resize(1);
  return make_form<ColouringPosition>(calc, std::move(call));
}

}  // namespace

Form col(Calculator& calc, Data arguments) { return colouring_form(calc, "col", arguments); }
Form snort(Calculator& calc, Data arguments) { return colouring_form(calc, "snort", arguments); }

}  // namespace cgt::rules
