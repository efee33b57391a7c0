#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/flat_map.h"
#include "loopy/graph.h"

namespace cgt::loopy {

/// Whether Left, playing second in G - H, need never be without a move. If H is a stopper, that says whether the
/// onside of G is at least H; so between stoppers it is their order.
bool survives(Calculator& calc, Vertex g, Vertex h);

/// The same question for the vertices of a graph, and those of the Engine, remembering what it finds.
///
/// It looks only at the pairs that the answer needs (Liu and Smolka's local algorithm). Each is taken to survive until
/// some threat of Right's has no reply left, and each threat watches the one reply on which it relies.
class Survival {
 public:
  Survival(Calculator& calc, const Graph& graph) : calc_(calc), graph_(&graph) {}

  /// After it has thrown, the object must not be used again.
  bool survives(Vertex g, Vertex h);
  std::span<const Vertex> options_of(Vertex g, Player player) const {
    return g.is_local() ? graph_->options(g.index(), player) : options(calc_, g, player);
  }

 private:
  friend bool survives(Calculator& calc, Vertex g, Vertex h);
  explicit Survival(Calculator& calc) : calc_(calc) {}

  static constexpr std::uint32_t none = ~0U;

  struct Pair {
    Vertex g;
    Vertex h;
    bool lost = false;
    std::uint32_t first_watcher = none;
  };

  /// Right's move from a pair, and the first of Left's replies that has not failed.
  struct Threat {
    std::uint32_t pair = 0;
    Vertex g;
    Vertex h;
    std::uint32_t reply = 0;
    std::uint32_t next_watcher = none;
  };

  std::optional<bool> known(Vertex g, Vertex h);
  std::uint32_t pair_of(Vertex g, Vertex h);
  bool answer(Threat threat);
  void lose(std::uint32_t pair);
  bool search(Vertex g, Vertex h);

  Calculator& calc_;
  const Graph* graph_ = nullptr;
  FlatMap<std::uint64_t, std::uint32_t> indexes_;
  std::vector<Pair> pairs_;
  std::vector<Threat> watchers_;
  std::vector<Threat> unanswered_;
};

}  // namespace cgt::loopy
