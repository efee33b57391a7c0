#include "loopy/graph.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/flat_map.h"

namespace cgt::loopy {

void Graph::end_options() {
  const auto first = options_.begin() + starts_.back();
  std::sort(first, options_.end());
  options_.erase(std::unique(first, options_.end()), options_.end());
  if (options_.size() >= Vertex::local_tag) throw Interrupted(Interrupted::Cause::memory);
  starts_.push_back(static_cast<std::uint32_t>(options_.size()));
}

std::vector<std::uint32_t> Graph::code() const {
  std::vector<std::uint32_t> code;
  code.reserve(1 + starts_.size() + options_.size());
  code.push_back(size());
  code.insert(code.end(), starts_.begin(), starts_.end());
  for (const Vertex option : options_) code.push_back(option.id);
  return code;
}

std::size_t CodeHash::operator()(const std::vector<std::uint32_t>& code) const noexcept {
  std::uint64_t hash = 0;
  for (const std::uint32_t word : code) hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15U;
  return mix(hash);
}

Graph with_exits(const Graph& graph, FunctionRef<Vertex(Vertex)> replace, bool swap_players) {
  Graph result;
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Player player : players) {
      for (const Vertex option : graph.options(vertex, swap_players ? opponent(player) : player)) {
        result.add_option(option.is_local() ? option : replace(option));
      }
      result.end_options();
    }
  }
  return result;
}

std::optional<Graph> subgraph(const Graph& graph, std::span<const std::uint32_t> members, Solution& solution) {
  for (std::size_t i = 0; i < members.size(); ++i) solution[members[i]] = Vertex::local(i);
  Graph part;
  bool complete = true;
  for (const std::uint32_t member : members) {
    for (const Player player : players) {
      for (const Vertex option : graph.options(member, player)) {
        const Vertex image = option.is_local() ? solution[option.index()] : option;
        complete = complete && image != unsolved;
        part.add_option(image);
      }
      part.end_options();
    }
  }
  for (const std::uint32_t member : members) solution[member] = unsolved;
  return complete ? std::optional(std::move(part)) : std::nullopt;
}

// Tarjan's algorithm, with a stack of its own.
void for_each_component(Calculator& calc, const Graph& graph, FunctionRef<void(std::span<const std::uint32_t>)> visit) {
  constexpr std::uint32_t unseen = 0;
  constexpr std::uint32_t finished = ~0U;
  struct Frame {
    std::uint32_t vertex;
    std::uint32_t height;  ///< Of `open`, with the vertex on top.
    std::uint32_t next = 0;
  };
  std::vector<std::uint32_t> lowest(graph.size(), unseen);
  std::vector<std::uint32_t> open;
  std::vector<Frame> path;
  const auto enter = [&](std::uint32_t vertex) {
    calc.poll();
    open.push_back(vertex);
    lowest[vertex] = static_cast<std::uint32_t>(open.size());
    path.push_back({vertex, lowest[vertex]});
  };
  for (std::uint32_t root = 0; root < graph.size(); ++root) {
    if (lowest[root] == unseen) enter(root);
    while (!path.empty()) {
      Frame& frame = path.back();
      if (const auto moves = graph.options(frame.vertex); frame.next < moves.size()) {
        const Vertex option = moves[frame.next];
        if (option.is_local() && lowest[option.index()] == unseen) {
          enter(option.index());
          continue;
        }
        if (option.is_local()) lowest[frame.vertex] = std::min(lowest[frame.vertex], lowest[option.index()]);
        ++frame.next;
        continue;
      }
      if (lowest[frame.vertex] == frame.height) {
        const auto members = std::span<const std::uint32_t>(open).subspan(frame.height - 1);
        visit(members);
        for (const std::uint32_t member : members) lowest[member] = finished;
        open.resize(frame.height - 1);
      }
      path.pop_back();
    }
  }
}

Solution solve_by_components(Calculator& calc, const Graph& graph, FunctionRef<Solution(const Graph&)> solve) {
  Solution solution(graph.size(), unsolved);
  for_each_component(calc, graph, [&](std::span<const std::uint32_t> members) {
    const std::optional<Graph> part = subgraph(graph, members, solution);
    if (!part) return;
    const Solution found = solve(*part);
    for (std::size_t i = 0; i < members.size(); ++i) solution[members[i]] = found[i];
  });
  return solution;
}

Graph reversed(const Graph& graph) {
  std::vector<std::vector<Vertex>> sources(2 * std::size_t{graph.size()});
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Player player : players) {
      for (const Vertex option : graph.options(vertex, player)) {
        if (option.is_local()) sources[2 * option.index() + static_cast<int>(player)].push_back(Vertex::local(vertex));
      }
    }
  }
  Graph result;
  for (const std::vector<Vertex>& side : sources) {
    for (const Vertex source : side) result.add_option(source);
    result.end_options();
  }
  return result;
}

// A turn is a vertex and the player to move. Turns to which none leads are peeled off; what stays holds a cycle.
bool has_alternating_cycle(Calculator& calc, const Graph& graph) {
  const auto for_each_next = [&](std::uint32_t turn, const auto& visit) {
    for (const Vertex option : graph.options(turn / 2, players[turn % 2])) {
      if (option.is_local()) visit(2 * option.index() + 1 - turn % 2);
    }
  };
  std::vector<std::uint32_t> entries(2 * std::size_t{graph.size()});
  for (std::uint32_t turn = 0; turn < entries.size(); ++turn) {
    for_each_next(turn, [&](std::uint32_t next) { ++entries[next]; });
  }
  std::vector<std::uint32_t> peeled;
  for (std::uint32_t turn = 0; turn < entries.size(); ++turn) {
    if (entries[turn] == 0) peeled.push_back(turn);
  }
  for (std::size_t i = 0; i < peeled.size(); ++i) {
    calc.poll();
    for_each_next(peeled[i], [&](std::uint32_t next) {
      if (--entries[next] == 0) peeled.push_back(next);
    });
  }
  return peeled.size() < entries.size();
}

std::vector<std::uint32_t> bisimulation_classes(Calculator& calc, const Graph& graph) {
  std::vector<std::uint32_t> classes(graph.size(), 0);
  std::vector<std::uint32_t> sorted(graph.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  for (std::uint32_t count = 1; count < graph.size();) {
    Graph signatures;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
      calc.poll();
      for (const Player player : players) {
        for (const Vertex option : graph.options(vertex, player)) {
          signatures.add_option(option.is_local() ? Vertex::local(classes[option.index()]) : option);
        }
        signatures.end_options();
      }
    }
    const auto before = [&](std::uint32_t a, std::uint32_t b) {
      if (classes[a] != classes[b]) return classes[a] < classes[b];
      const std::size_t a_lefts = signatures.options(a, Player::left).size();
      const std::size_t b_lefts = signatures.options(b, Player::left).size();
      if (a_lefts != b_lefts) return a_lefts < b_lefts;
      return std::ranges::lexicographical_compare(signatures.options(a), signatures.options(b));
    };
    std::sort(sorted.begin(), sorted.end(), before);
    std::vector<std::uint32_t> finer(graph.size(), 0);
    for (std::size_t i = 1; i < sorted.size(); ++i) {
      finer[sorted[i]] = finer[sorted[i - 1]] + (before(sorted[i - 1], sorted[i]) ? 1 : 0);
    }
    if (finer[sorted.back()] + 1 == count) break;
    count = finer[sorted.back()] + 1;
    classes = std::move(finer);
  }
  return classes;
}

Explored explore(Calculator& calc, std::span<const std::uint64_t> roots,
                 FunctionRef<std::optional<Vertex>(std::uint64_t)> exit,
                 FunctionRef<void(std::uint64_t, Player, AddKey)> moves) {
  Explored explored;
  FlatMap<std::uint64_t, Vertex> vertices;
  const auto add_vertex = [&](std::uint64_t key) {
    if (explored.keys.size() == limits::collection_size) {
      throw LimitError("this loopy game has more than 10,000,000 positions");
    }
    explored.keys.push_back(key);
    return Vertex::local(explored.keys.size() - 1);
  };
  const auto add_option = [&](std::uint64_t key) {
    calc.poll();
    const Vertex* option = vertices.find(key);
    if (option == nullptr) {
      const std::optional<Vertex> known = exit(key);
      option = vertices.insert(key, known ? *known : add_vertex(key)).first;
    }
    explored.graph.add_option(*option);
  };
  for (const std::uint64_t root : roots) vertices.insert(root, add_vertex(root));
  for (std::size_t i = 0; i < explored.keys.size(); ++i) {
    for (const Player player : players) {
      moves(explored.keys[i], player, add_option);
      explored.graph.end_options();
    }
  }
  return explored;
}

}  // namespace cgt::loopy
