#pragma once

// The graph of a game while it is worked on.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/function_ref.h"
#include "loopy/vertex.h"

namespace cgt::loopy {

/// Local vertices, whose options are each other and *exits*: vertices of the Engine. It is built by adding Left's
/// options of vertex 0, then Right's, then Left's of vertex 1, and so on.
class Graph {
 public:
  void add_option(Vertex option) { options_.push_back(option); }
  /// Ends one player's options, and drops repeats.
  void end_options();

  std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() / 2); }
  /// By rising handle, so exits come first.
  std::span<const Vertex> options(std::uint32_t vertex, Player player) const {
    const std::size_t side = 2 * std::size_t{vertex} + static_cast<std::size_t>(player);
    return {options_.data() + starts_[side], options_.data() + starts_[side + 1]};
  }
  /// Left's options, then Right's.
  std::span<const Vertex> options(std::uint32_t vertex) const {
    return {options_.data() + starts_[2 * std::size_t{vertex}], options_.data() + starts_[2 * std::size_t{vertex} + 2]};
  }
  std::span<const Vertex> all_options() const { return options_; }

  /// Two graphs have the same code just if they are the same.
  std::vector<std::uint32_t> code() const;

 private:
  std::vector<Vertex> options_;
  std::vector<std::uint32_t> starts_{0};
};

struct CodeHash {
  std::size_t operator()(const std::vector<std::uint32_t>& code) const noexcept;
};

/// What has been found for each vertex of a Graph: a vertex of the Engine, or `unsolved`.
using Solution = std::vector<Vertex>;
inline constexpr Vertex unsolved{~0U};

/// The same graph with each exit replaced, and with the players swapped if asked.
Graph with_exits(const Graph& graph, FunctionRef<Vertex(Vertex)> replace, bool swap_players = false);

/// The graph on `members`, in which every other vertex is an exit to its solution. Nothing if one has none.
std::optional<Graph> subgraph(const Graph& graph, std::span<const std::uint32_t> members, Solution& solution);

/// Visits each strongly connected component after all that it leads to.
void for_each_component(Calculator& calc, const Graph& graph, FunctionRef<void(std::span<const std::uint32_t>)> visit);

/// Solves a graph from the bottom up, handing each component to `solve`. What leads to an unsolved vertex stays so.
Solution solve_by_components(Calculator& calc, const Graph& graph, FunctionRef<Solution(const Graph&)> solve);

/// For each vertex, those of which it is an option: for Left as Left's options, and for Right as Right's.
Graph reversed(const Graph& graph);

bool has_alternating_cycle(Calculator& calc, const Graph& graph);

/// Numbers the vertices from 0, so that two have the same number just if they unfold to the same tree. The numbers do
/// not depend on the order of the vertices.
std::vector<std::uint32_t> bisimulation_classes(Calculator& calc, const Graph& graph);

/// The graph of whatever can be named by 64 bits.
struct Explored {
  Graph graph;
  std::vector<std::uint64_t> keys;  ///< Of each vertex. The roots come first.
};

using AddKey = FunctionRef<void(std::uint64_t)>;

/// Follows `moves` from the roots, but not beyond a key for which `exit` has an answer. Throws LimitError past
/// `limits::collection_size` vertices.
Explored explore(Calculator& calc, std::span<const std::uint64_t> roots,
                 FunctionRef<std::optional<Vertex>(std::uint64_t)> exit,
                 FunctionRef<void(std::uint64_t, Player, AddKey)> moves);

}  // namespace cgt::loopy
