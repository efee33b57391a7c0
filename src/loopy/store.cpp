// The vertices of an Engine. Reading one takes no lock.

#include "loopy/store.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "game/arena.h"
#include "game/recursion.h"

namespace cgt::loopy {
namespace {

/// What the vertices of a strongly connected component have in common.
struct Traits {
  bool stopper = true;
  bool plumtree = true;
  std::array<bool, 2> cycle_for{};
};

struct StoredVertex {
  std::optional<Game> value;  ///< If it is short.
  Traits traits;
  /// The vertices of its component follow each other. It has none unless it lies on a cycle.
  std::uint32_t component_start = 0;
  std::uint32_t component_size = 0;
  /// A short game's options are listed when they are first asked for.
  std::atomic<bool> listed{true};
  std::array<std::vector<Vertex>, 2> options;
};

class VertexStore {
 public:
  VertexStore() {
    add_short(Game{});
    for (const Player passer : players) {
      Graph loop;
      for (const Player player : players) {
        if (player == passer) loop.add_option(Vertex::local(0));
        loop.end_options();
      }
      Traits traits;
      traits.cycle_for[static_cast<int>(passer)] = true;
      add_component(loop, traits);
    }
  }

  StoredVertex& operator[](Vertex g) const { return *vertices_[g.id]; }

  Vertex add_short(Game value) {
    const std::lock_guard lock(mutex_);
    if (const auto found = shorts_.find(value); found != shorts_.end()) return found->second;
    auto vertex = std::make_unique<StoredVertex>();
    vertex->value = value;
    vertex->listed = false;
    return shorts_[value] = {vertices_.push(std::move(vertex))};
  }

  void list_options(Vertex g, std::array<std::vector<Vertex>, 2> options) {
    const std::lock_guard lock(mutex_);
    if ((*this)[g].listed.load(std::memory_order_relaxed)) return;
    (*this)[g].options = std::move(options);
    (*this)[g].listed.store(true, std::memory_order_release);
  }

  /// The handle of the first vertex; the others follow it.
  Vertex add_component(const Graph& graph, const Traits& traits) {
    std::vector<std::uint32_t> code = graph.code();
    const std::lock_guard lock(mutex_);
    if (const auto found = components_.find(code); found != components_.end()) return found->second;
    const bool cyclic = std::ranges::any_of(graph.all_options(), &Vertex::is_local);
    const Vertex first{vertices_.push(std::make_unique<StoredVertex>())};
    for (std::uint32_t i = 1; i < graph.size(); ++i) vertices_.push(std::make_unique<StoredVertex>());
    std::unordered_map<std::vector<std::uint32_t>, Vertex, CodeHash> codes;
    for (std::uint32_t i = 0; i < graph.size(); ++i) {
      StoredVertex& vertex = (*this)[{first.id + i}];
      vertex.traits = traits;
      vertex.component_start = first.id;
      vertex.component_size = cyclic ? graph.size() : 0;
      // A vertex on a cycle is also found by its options alone: {0 | over} is `over`.
      Graph alone;
      for (const Player player : players) {
        for (const Vertex option : graph.options(i, player)) {
          alone.add_option(option.is_local() ? Vertex{first.id + option.index()} : option);
        }
        alone.end_options();
        const auto side = alone.options(0, player);
        vertex.options[static_cast<int>(player)].assign(side.begin(), side.end());
      }
      if (cyclic) codes.emplace(alone.code(), Vertex{first.id + i});
    }
    codes.emplace(std::move(code), first);
    // All are entered or none, even if memory runs out.
    if (components_.size() + codes.size() > components_.bucket_count()) {
      components_.reserve(2 * (components_.size() + codes.size()));
    }
    components_.merge(codes);
    return first;
  }

 private:
  Pool<std::unique_ptr<StoredVertex>> vertices_;
  std::mutex mutex_;
  std::unordered_map<Game, Vertex, Game::Hash> shorts_;
  std::unordered_map<std::vector<std::uint32_t>, Vertex, CodeHash> components_;
};

VertexStore& vertex_store(Calculator& calc) { return calc.engine().slot<VertexStore>(); }

Traits traits_of(Calculator& calc, const Graph& component) {
  Traits traits;
  traits.stopper = !has_alternating_cycle(calc, component);
  traits.plumtree = component.size() == 1;
  for (std::uint32_t vertex = 0; vertex < component.size(); ++vertex) {
    for (const Player player : players) {
      for (const Vertex option : component.options(vertex, player)) {
        if (option.is_local()) {
          traits.cycle_for[static_cast<int>(player)] = true;
          continue;
        }
        const Traits& below = vertex_store(calc)[option].traits;
        traits.stopper = traits.stopper && below.stopper;
        traits.plumtree = traits.plumtree && below.plumtree;
        for (const int side : {0, 1}) traits.cycle_for[side] = traits.cycle_for[side] || below.cycle_for[side];
      }
    }
  }
  return traits;
}

/// A cycle may be a copy of part of a component to which it has exits. That can only be the newest of them.
std::optional<Solution> as_part_of_exit(Calculator& calc, const Graph& cycle) {
  Vertex newest;
  for (const Vertex option : cycle.all_options()) {
    if (!option.is_local()) newest = std::max(newest, option);
  }
  const std::uint32_t start = vertex_store(calc)[newest].component_start;
  const std::uint32_t size = vertex_store(calc)[newest].component_size;
  if (size == 0) return std::nullopt;
  const auto inside = [&](Vertex g) { return g.id >= start ? Vertex::local(cycle.size() + g.id - start) : g; };
  Graph both = with_exits(cycle, inside);
  for (std::uint32_t i = 0; i < size; ++i) {
    for (const Player player : players) {
      for (const Vertex option : options(calc, Vertex{start + i}, player)) both.add_option(inside(option));
      both.end_options();
    }
  }
  const std::vector<std::uint32_t> classes = bisimulation_classes(calc, both);
  Solution members(both.size(), unsolved);
  for (std::uint32_t i = 0; i < size; ++i) members[classes[cycle.size() + i]] = {start + i};
  if (members[classes[0]] == unsolved) return std::nullopt;
  Solution solution;
  for (std::uint32_t i = 0; i < cycle.size(); ++i) solution.push_back(members[classes[i]]);
  return solution;
}

std::optional<Game> short_braces(Calculator& calc, const Graph& single) {
  std::array<std::vector<Game>, 2> sides;
  for (const Player player : players) {
    for (const Vertex option : single.options(0, player)) {
      const std::optional<Game> value = as_short(calc, option);
      if (!value) return std::nullopt;
      sides[static_cast<int>(player)].push_back(*value);
    }
  }
  return canonical(calc, sides[0], sides[1]);
}

}  // namespace

Vertex vertex_of(Calculator& calc, Game g) { return vertex_store(calc).add_short(g); }
std::optional<Game> as_short(Calculator& calc, Vertex g) { return vertex_store(calc)[g].value; }
bool is_stopper(Calculator& calc, Vertex g) { return vertex_store(calc)[g].traits.stopper; }
bool is_plumtree(Calculator& calc, Vertex g) { return vertex_store(calc)[g].traits.plumtree; }
bool is_on_long_cycle(Calculator& calc, Vertex g) { return vertex_store(calc)[g].component_size > 1; }

bool is_number(Calculator& calc, Vertex g) {
  const std::optional<Game>& value = vertex_store(calc)[g].value;
  return value && value->is_number();
}

bool has_cycle_for(Calculator& calc, Vertex g, Player player) {
  return vertex_store(calc)[g].traits.cycle_for[static_cast<int>(player)];
}

std::span<const Vertex> options(Calculator& calc, Vertex g, Player player) {
  const StoredVertex& vertex = vertex_store(calc)[g];
  if (vertex.value && !vertex.listed.load(std::memory_order_acquire)) {
    std::array<std::vector<Vertex>, 2> sides;
    for (const Player mover : players) {
      std::vector<Vertex>& side = sides[static_cast<int>(mover)];
      for (const Game option : unsorted_options(calc, *vertex.value, mover)) {
        calc.poll();
        side.push_back(vertex_of(calc, option));
      }
      std::sort(side.begin(), side.end());
    }
    vertex_store(calc).list_options(g, std::move(sides));
  }
  return vertex.options[static_cast<int>(player)];
}

Solution intern_component(Calculator& calc, const Graph& graph) {
  if (std::ranges::none_of(graph.all_options(), &Vertex::is_local)) {
    if (const std::optional<Game> value = short_braces(calc, graph)) return {vertex_of(calc, *value)};
    return {vertex_store(calc).add_component(graph, traits_of(calc, graph))};
  }
  if (std::optional<Solution> copy = as_part_of_exit(calc, graph)) return *std::move(copy);

  const std::vector<std::uint32_t> classes = bisimulation_classes(calc, graph);
  std::vector<std::uint32_t> members(1 + std::ranges::max(classes));
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) members[classes[vertex]] = vertex;
  Graph fused;
  for (const std::uint32_t member : members) {
    for (const Player player : players) {
      for (const Vertex option : graph.options(member, player)) {
        fused.add_option(option.is_local() ? Vertex::local(classes[option.index()]) : option);
      }
      fused.end_options();
    }
  }
  const Vertex first = vertex_store(calc).add_component(fused, traits_of(calc, fused));
  Solution solution;
  for (const std::uint32_t number : classes) solution.push_back({first.id + number});
  return solution;
}

Solution intern(Calculator& calc, const Graph& graph) {
  return solve_by_components(calc, graph, [&](const Graph& component) { return intern_component(calc, component); });
}

}  // namespace cgt::loopy
