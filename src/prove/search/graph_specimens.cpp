// Graphs with numbered vertices. Isomorphic ones are all tried, since a claim may name a vertex.

#include <utility>

#include "prove/search/specimens.h"

namespace cgt::prove {
namespace {

using Edges = std::vector<std::pair<std::int64_t, std::int64_t>>;

Value graph_with(std::int64_t vertices, const Edges& edges) {
  std::vector<Datum> pairs;
  for (const auto& [from, to] : edges)
    pairs.push_back(Datum::of_list({Datum::of_integer(from), Datum::of_integer(to)}));
  return Value::of_graph(Datum::of_call("graph", {Datum::of_integer(vertices), Datum::of_list(std::move(pairs))}));
}

Edges possible_edges(std::int64_t vertices) {
  Edges all;
  for (std::int64_t from = 1; from <= vertices; ++from) {
    for (std::int64_t to = from + 1; to <= vertices; ++to) all.emplace_back(from, to);
  }
  return all;
}

class GraphSpecimens final : public Specimens {
 public:
  std::optional<Value> nth(std::size_t rank) override {
    constexpr std::int64_t most_vertices = 6;
    for (std::int64_t vertices = 1; vertices <= most_vertices; ++vertices) {
      Edges edges = possible_edges(vertices);
      if (rank >> edges.size() != 0) {
        rank -= std::size_t{1} << edges.size();
        continue;
      }
      std::size_t index = 0;
      std::erase_if(edges, [&](const auto&) { return (rank >> index++ & 1) == 0; });
      return graph_with(vertices, edges);
    }
    return std::nullopt;
  }

  Value random(Dice& dice, std::span<const Value> /*others*/) override {
    const std::int64_t vertices = dice.between(4, 12);
    const std::size_t tenths = 1 + dice.below(8);
    Edges edges = possible_edges(vertices);
    std::erase_if(edges, [&](const auto&) { return dice.below(10) >= tenths; });
    return graph_with(vertices, edges);
  }

  std::vector<Value> simpler(const Value& member) override {
    const std::int64_t vertices = member.graph().items[0].integer.small();
    Edges edges;
    for (const Datum& edge : member.graph().items[1].items) {
      edges.emplace_back(edge.items[0].integer.small(), edge.items[1].integer.small());
    }
    std::vector<Value> found;
    for (std::int64_t gone = vertices; vertices > 1 && gone >= 1; --gone) {
      Edges rest;
      for (const auto& [from, to] : edges) {
        if (from != gone && to != gone) rest.emplace_back(from > gone ? from - 1 : from, to > gone ? to - 1 : to);
      }
      found.push_back(graph_with(vertices - 1, rest));
    }
    for (const auto& edge : edges) {
      Edges rest = edges;
      std::erase(rest, edge);
      found.push_back(graph_with(vertices, rest));
    }
    return found;
  }
};

}  // namespace

std::unique_ptr<Specimens> graph_specimens() { return std::make_unique<GraphSpecimens>(); }

}  // namespace cgt::prove
