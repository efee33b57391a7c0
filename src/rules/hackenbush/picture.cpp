#include "rules/hackenbush/picture.h"

#include <unordered_map>

#include "base/error.h"
#include "base/format.h"
#include "base/unicode.h"
#include "rules/arguments.h"

namespace cgt::rules {
namespace {

constexpr std::string_view colours = "B or L for Left's edge, R for Right's, and G or E for either's";

/// The vertices that reach the ground, the nearest first.
std::vector<std::uint32_t> standing_vertices(Calculator& calc, const Graph& picture) {
  Adjacency adjacency;
  adjacency.build(calc, picture.vertices.size(), picture.edges);
  std::vector<bool> seen(picture.vertices.size());
  std::vector<std::uint32_t> order = {0};
  seen[0] = true;
  for (std::size_t next = 0; next < order.size(); ++next) {
    poll_at(calc, next);
    for (const Adjacency::Arc arc : adjacency[order[next]]) {
      if (!seen[arc.to]) order.push_back(arc.to);
      seen[arc.to] = true;
    }
  }
  return order;
}

Owner read_colour(const Datum& colour, std::size_t edge) {
  const Owner owner = colour.text.size() == 1 ? owner_of_colour(colour.text[0]) : Owner::nobody;
  if (colour.kind == Datum::Kind::string && owner != Owner::nobody) return owner;
  throw DomainError(formatted("edge {} has {} for its colour: write {}", edge + 1, described(colour), colours), 0);
}

}  // namespace

char colour_of(Owner owner) { return owner == Owner::left ? 'B' : owner == Owner::right ? 'R' : 'G'; }

Graph read_tree(Calculator& calc, std::string_view text) {
  struct Fork {
    std::uint32_t vertex;
    std::size_t character;
  };
  std::vector<Fork> forks;
  Graph tree;
  calc.budget().reserve(text.size() * sizeof(Edge));
  tree.edges.reserve(text.size());
  std::uint32_t top = 0;
  bool closed = false;
  for (std::size_t offset = 0, index = 0; offset < text.size(); ++index) {
    poll_at(calc, index);
    const char32_t c = next_code_point(text, offset);
    const auto refuse = [&](std::string_view why) {
      return DomainError(formatted("{} is not allowed here: {}", quoted(c), why), 0, index);
    };
    const Owner owner = owner_of_colour(c);
    if (closed && (owner != Owner::nobody || c == '('))
      throw refuse("a branch ends at its \")\", so write ; before the next");
    if (owner != Owner::nobody) {
      tree.edges.push_back({top, static_cast<std::uint32_t>(tree.edges.size() + 1), owner});
      top = tree.edges.back().to;
    } else if (c == '(') {
      forks.push_back({top, index});
    } else if (c == ';') {
      top = forks.empty() ? 0 : forks.back().vertex;
      closed = false;
    } else if (c == ')') {
      if (forks.empty()) throw refuse("there is no \"(\" for it to close");
      forks.pop_back();
      closed = true;
    } else if (!is_blank(c)) {
      throw refuse(formatted("write {}; branches go in brackets, as in \"B(R;RG)\"", colours));
    }
  }
  if (!forks.empty())
    throw DomainError("this \"(\" is never closed: write \")\" after its last branch", 0, forks.back().character);
  tree.vertices.assign(within_limit(tree.edges.size(), "edges") + 1, Owner::either);
  return tree;
}

std::string write_tree(const Graph& tree) {
  std::vector<std::uint32_t> branches(tree.vertices.size());
  for (const Edge& edge : tree.edges) branches[edge.from] += edge.owner != Owner::nobody ? 1 : 0;
  std::string text;
  std::vector<std::uint32_t> unfinished = {branches[0]};  // At each open fork.
  for (const Edge& edge : tree.edges) {
    if (edge.owner == Owner::nobody) continue;
    text += colour_of(edge.owner);
    if (branches[edge.to] > 1) {
      text += '(';
      unfinished.push_back(branches[edge.to]);
    } else if (branches[edge.to] == 0) {
      for (; --unfinished.back() == 0 && unfinished.size() > 1; unfinished.pop_back()) text += ')';
      if (unfinished.back() > 0) text += ';';
    }
  }
  return text;
}

Graph read_edges(Calculator& calc, const Datum& list) {
  std::unordered_map<Integer, std::uint32_t, Integer::Hash> indexes = {{0, 0}};
  const auto index_of = [&](const Datum& vertex) {
    return indexes.try_emplace(read_integer(vertex, 0, "a vertex", 0), indexes.size()).first->second;
  };
  Graph picture;
  for (const Datum& edge : read_list(list, 0, "a string such as \"BRR\", or a list of edges")) {
    calc.poll();
    if (edge.kind != Datum::Kind::list || edge.items.size() != 3) {
      throw DomainError(formatted("edge {} is {}: write two vertices and a colour, such as [0, 1, \"B\"]",
                                  picture.edges.size() + 1, described(edge)),
                        0);
    }
    picture.edges.push_back(
        {index_of(edge.items[0]), index_of(edge.items[1]), read_colour(edge.items[2], picture.edges.size())});
  }
  picture.vertices.assign(indexes.size(), Owner::either);
  drop_fallen(calc, picture);
  for (std::size_t i = 0; i < picture.edges.size(); ++i) {
    if (picture.edges[i].owner != Owner::nobody) continue;
    const std::vector<Datum>& ends = list.items[i].items;
    throw DomainError(formatted("the edge from {} to {} is not connected to the ground, which is vertex 0",
                                described(ends[0]), described(ends[1])),
                      0);
  }
  return picture;
}

void drop_fallen(Calculator& calc, Graph& picture) {
  std::vector<bool> stands(picture.vertices.size());
  for (const std::uint32_t vertex : standing_vertices(calc, picture)) stands[vertex] = true;
  for (Edge& edge : picture.edges) {
    if (!stands[edge.from]) edge.owner = Owner::nobody;
  }
}

Diagram diagram_of_picture(Calculator& calc, const Graph& picture) {
  const std::vector<std::uint32_t> order = standing_vertices(calc, picture);
  const auto shown = static_cast<std::uint32_t>(std::min(order.size(), Diagram::most_vertices));
  std::vector<std::uint32_t> labels(picture.vertices.size(), shown);
  for (std::uint32_t i = 0; i < shown; ++i) labels[order[i]] = i;
  // Each vertex needs an edge down to an earlier one. The others share the room that is left.
  std::vector<bool> supported(shown);
  std::size_t room = Diagram::most_edges - (shown - 1);
  Diagram::Hackenbush shape{shown, {}};
  for (const Edge& edge : picture.edges) {
    const std::uint32_t high = std::max(labels[edge.from], labels[edge.to]);
    if (high == shown) continue;
    if (edge.from != edge.to && !supported[high]) {
      supported[high] = true;
    } else if (room == 0) {
      continue;
    } else {
      --room;
    }
    shape.edges.push_back({labels[edge.from], labels[edge.to], edge.owner});
  }
  const bool truncated = shape.edges.size() < picture.edges.size();
  return {std::move(shape), "Hackenbush", truncated};
}

}  // namespace cgt::rules
