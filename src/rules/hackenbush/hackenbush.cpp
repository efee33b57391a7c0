// Hackenbush: a move cuts an edge, and whatever no longer reaches the ground falls.

#include "rules/arguments.h"
#include "rules/call_position.h"
#include "rules/graphs/components.h"
#include "rules/hackenbush/picture.h"
#include "rules/hackenbush/theorems.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

constexpr std::size_t most_vertices_counted = 64;

std::size_t count_edges(const Graph& picture, Owner owner) {
  return std::ranges::count(picture.edges, owner, &Edge::owner);
}

/// The vertices that some of the edges join to the ground, in a picture of at most 64.
template <typename IsUsed>
Word grounded_vertices(GraphView picture, IsUsed is_used) {
  Word reached = 1;
  for (Word before = 0; reached != before;) {
    before = reached;
    for (std::size_t i = 0; i < picture.edge_count(); ++i) {
      const Edge edge = picture.edge(i);
      const Word ends = Word{1} << edge.from | Word{1} << edge.to;
      if (is_used(edge.owner) && (ends & reached) != 0) reached |= ends;
    }
  }
  return reached;
}

struct Hackenbush final : Rules {
  Hackenbush() : Rules({.bounded = true, .small_weight = 12, .favours_search = false}) {}

  void moves(State state, Player player, States& results) const override {
    const GraphView picture(state.data());
    for (std::size_t i = 0; i < picture.edge_count(); ++i) {
      const Edge edge = picture.edge(i);
      if (belongs_to(edge.owner, player))
        GraphEditor(results.add(state)).set_edge(i, {edge.from, edge.to, Owner::nobody});
    }
  }

  void split(State state, States& parts) const override { add_grounded_components(state, parts); }

  bool is_number_or_star(State part) const override {
    const GraphView picture(part.data());
    for (std::size_t i = 0; i < picture.edge_count(); ++i) {
      if (picture.edge(i).owner == Owner::either) return false;
    }
    return picture.vertex_count() <= most_vertices_counted;
  }

  /// An edge is safe if its own colour joins it to the ground. A player is sure of a move for each safe edge, and has
  /// at most one for each edge that stands.
  Estimate estimate(State state, States& scratch) const override {
    const GraphView picture(state.data());
    if (picture.vertex_count() > most_vertices_counted) return Rules::estimate(state, scratch);
    const Word standing = grounded_vertices(picture, [](Owner owner) { return owner != Owner::nobody; });
    const Word on_blue = grounded_vertices(picture, [](Owner owner) { return owner == Owner::left; });
    const Word on_red = grounded_vertices(picture, [](Owner owner) { return owner == Owner::right; });
    std::array<int, 4> stand{};
    std::array<int, 4> safe{};
    for (std::size_t i = 0; i < picture.edge_count(); ++i) {
      const Edge edge = picture.edge(i);
      stand[static_cast<int>(edge.owner)] += static_cast<int>(standing >> edge.from & 1);
      safe[static_cast<int>(edge.owner)] +=
          static_cast<int>((edge.owner == Owner::left ? on_blue : on_red) >> edge.from & 1);
    }
    const auto [cut, blue, red, green] = stand;
    const int low = safe[static_cast<int>(Owner::left)] - red - green;
    const int high = blue + green - safe[static_cast<int>(Owner::right)];
    return {low, high, Estimate::one_move * (low + high) / 2, high - low};
  }

  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    Graph picture = unpack(calc, part);
    const std::size_t edges = picture.edges.size();
    if (count_edges(picture, Owner::either) == edges) return value_of_green_graph(calc, picture);
    // With one colour, there is always an edge whose cutting makes no other fall.
    if (count_edges(picture, Owner::left) == edges) return make_number(calc, edges);
    if (count_edges(picture, Owner::right) == edges) return make_number(calc, -Integer(edges));
    if (edges + 1 == picture.vertices.size()) return value_of_tree(calc, picture);
    if (picture.edges[1].from == 0) return std::nullopt;

    // The Colon Principle, for a picture that stands on one edge.
    const Owner trunk = picture.edges[0].owner;
    picture.edges.erase(picture.edges.begin());
    picture.vertices.pop_back();
    for (Edge& edge : picture.edges) edge = {edge.from - 1, edge.to - 1, edge.owner};
    const Game base =
        trunk == Owner::either ? Game::small_nimber(1) : make_integer(calc, trunk == Owner::left ? 1 : -1);
    return ordinal_sum(calc, base, value_of_state(calc, *this, pack(calc, picture)));
  }
};

/// The call has a tree's shortest text, or a list of edges.
class HackenbushPosition final : public CallPosition<SolvedPosition> {
 public:
  /// `written` is the argument from which the picture was read. Edges that are nobody's are left out.
  HackenbushPosition(const Datum& written, const Graph& picture)
      : CallPosition(call_for(written, picture)),
        has_green_(count_edges(picture, Owner::either) > 0),
        has_blue_or_red_(count_edges(picture, Owner::left) + count_edges(picture, Owner::right) > 0) {}

  static Graph read(Calculator& calc, const Datum& written) {
    return written.kind == Datum::Kind::string ? read_tree(calc, written.text) : read_edges(calc, written);
  }

  const Rules& rules() const override {
    static const Hackenbush rules;
    return rules;
  }

  std::vector<Word> state(Calculator& calc) const override { return pack(calc, read(calc, written())); }

  std::vector<Form> options(Calculator& calc, Player player) const override {
    const Graph before = read(calc, written());
    std::vector<Form> forms;
    for (std::size_t i = 0; i < before.edges.size(); ++i) {
      if (!belongs_to(before.edges[i].owner, player)) continue;
      Graph after = before;
      after.edges[i].owner = Owner::nobody;
      drop_fallen(calc, after);
      forms.push_back(make_form<HackenbushPosition>(calc, written(), after));
    }
    return forms;
  }

  Game value(Calculator& calc) const override {
    return is_tree() ? value_of_tree(calc, read(calc, written())) : SolvedPosition::value(calc);
  }

  bool value_is_quick() const override { return !has_blue_or_red_ || (is_tree() && !has_green_); }

  std::optional<bool> is_impartial() const override {
    if (!has_blue_or_red_) return true;
    return std::nullopt;
  }

  Diagram diagram() const override {
    Engine engine;
    Calculator calc(engine);
    return diagram_of_picture(calc, read(calc, written()));
  }

 private:
  static Datum call_for(const Datum& written, const Graph& picture) {
    Datum call = Datum::of_call("hackenbush", {Datum::of_string("")});
    if (written.kind == Datum::Kind::string) {
      call.items[0].text = write_tree(picture);
      return call;
    }
    std::vector<Datum> edges;
    for (std::size_t i = 0; i < picture.edges.size(); ++i) {
      if (picture.edges[i].owner == Owner::nobody) continue;
      edges.push_back(written.items[i]);
      edges.back().items[2].text = colour_of(picture.edges[i].owner);
    }
    if (!edges.empty()) call.items[0] = Datum::of_list(std::move(edges));
    return call;
  }

  const Datum& written() const { return call().items[0]; }
  bool is_tree() const { return written().kind == Datum::Kind::string; }

  bool has_green_;
  bool has_blue_or_red_;
};

}  // namespace

Form hackenbush(Calculator& calc, Data arguments) {
  return make_form<HackenbushPosition>(calc, arguments[0], HackenbushPosition::read(calc, arguments[0]));
}

}  // namespace cgt::rules
