#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "game/diagram.h"
#include "game/game.h"
#include "rules/solver/states.h"

namespace cgt::rules {

using Owner = Diagram::Owner;
using Edge = Diagram::Edge;

/// Each vertex and edge has an owner, who may play it. What is nobody's is out of the game.
struct Graph {
  std::vector<Owner> vertices;
  std::vector<Edge> edges;
};

constexpr Owner owner_of(Player player) { return player == Player::left ? Owner::left : Owner::right; }

/// The owner in the negative of the game.
constexpr Owner swapped(Owner owner) {
  return owner == Owner::left ? Owner::right : owner == Owner::right ? Owner::left : owner;
}

/// A graph as a State: its two counts, a byte for each vertex, and two bytes for each edge, or eight in a large graph.
/// `W` is `Word` or `const Word`.
template <typename W>
class PackedGraph {
 public:
  explicit PackedGraph(W* words) : words_(words) {}

  static std::size_t words_for(std::size_t vertices, std::size_t edges) {
    return 1 + (vertices + edges * (vertices <= most_small ? 2 : 8) + 7) / 8;
  }

  /// Starts a graph in `words_for` words, whose vertices and edges are yet to be set.
  static PackedGraph create(W* words, std::size_t vertices, std::size_t edges) {
    words[words_for(vertices, edges) - 1] = 0;
    words[0] = Word{vertices} << 32 | edges;
    return PackedGraph(words);
  }

  std::uint32_t vertex_count() const { return static_cast<std::uint32_t>(words_[0] >> 32); }
  std::uint32_t edge_count() const { return static_cast<std::uint32_t>(words_[0]); }

  Owner vertex(std::size_t i) const { return static_cast<Owner>(bytes()[i]); }
  void set_vertex(std::size_t i, Owner owner) const { bytes()[i] = static_cast<unsigned char>(owner); }

  Edge edge(std::size_t i) const {
    return vertex_count() <= most_small ? read<std::uint16_t, 7>(i) : read<std::uint64_t, 31>(i);
  }
  void set_edge(std::size_t i, Edge edge) const {
    return vertex_count() <= most_small ? write<std::uint16_t, 7>(i, edge) : write<std::uint64_t, 31>(i, edge);
  }

 private:
  static constexpr std::size_t most_small = 128;
  using Byte = std::conditional_t<std::is_const_v<W>, const unsigned char, unsigned char>;

  Byte* bytes() const { return reinterpret_cast<Byte*>(words_ + 1); }

  template <typename Code, int bits>
  Edge read(std::size_t i) const {
    Code code = 0;
    std::memcpy(&code, bytes() + vertex_count() + i * sizeof code, sizeof code);
    return {static_cast<std::uint32_t>(code >> (bits + 2)), static_cast<std::uint32_t>(code >> 2) & ((1U << bits) - 1),
            static_cast<Owner>(code & 3)};
  }

  template <typename Code, int bits>
  void write(std::size_t i, Edge edge) const {
    const auto code =
        static_cast<Code>(Word{edge.from} << (bits + 2) | Word{edge.to} << 2 | static_cast<Word>(edge.owner));
    std::memcpy(bytes() + vertex_count() + i * sizeof code, &code, sizeof code);
  }

  W* words_;
};

using GraphView = PackedGraph<const Word>;
using GraphEditor = PackedGraph<Word>;

std::vector<Word> pack(Calculator& calc, const Graph& graph);
Graph unpack(Calculator& calc, State state);

/// The edges at each vertex. A loop is listed once.
class Adjacency {
 public:
  struct Arc {
    std::uint32_t to = 0;
    Owner owner = Owner::nobody;
  };

  /// Edges that are nobody's are left out. Each vertex's arcs come in the order of the edges.
  void build(Calculator& calc, std::size_t vertices, std::span<const Edge> edges);

  std::span<const Arc> operator[](std::size_t vertex) const {
    return {arcs_.data() + starts_[vertex], arcs_.data() + starts_[vertex + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Arc> arcs_;
};

/// A loop over a large graph polls once in so many steps.
inline void poll_at(Calculator& calc, std::size_t step) {
  if (step % 1024 == 1023) calc.poll();
}

}  // namespace cgt::rules
