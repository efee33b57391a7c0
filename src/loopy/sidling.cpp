// Each method finds stoppers that are at least the onsides. One of them is the onside if Left survives against it.

#include "loopy/sidling.h"

#include <algorithm>
#include <deque>

#include "loopy/stoppers.h"
#include "loopy/store.h"
#include "loopy/survival.h"

namespace cgt::loopy {
namespace {

/// How often, on average, sidling looks at each vertex before it is taken not to converge.
constexpr std::size_t sidling_rounds = 6;

/// Starts from `on` everywhere, and evaluates each vertex from its options for as long as they change.
Solution sidled(Calculator& calc, const Graph& graph) {
  const Graph sources = reversed(graph);
  Solution bounds(graph.size(), on);
  std::vector<bool> waiting(graph.size(), true);
  std::deque<std::uint32_t> queue;
  for (std::uint32_t vertex = graph.size(); vertex-- > 0;) queue.push_back(vertex);
  for (std::size_t steps = 0; !queue.empty() && steps < sidling_rounds * graph.size(); ++steps) {
    calc.poll();
    const std::uint32_t vertex = queue.front();
    queue.pop_front();
    waiting[vertex] = false;
    Graph braces;
    for (const Player player : players) {
      for (const Vertex option : graph.options(vertex, player)) {
        braces.add_option(option.is_local() ? bounds[option.index()] : option);
      }
      braces.end_options();
    }
    const Vertex bound = simplest_component(calc, braces)[0];
    if (std::exchange(bounds[vertex], bound) == bound) continue;
    for (const Vertex source : sources.options(vertex)) {
      if (!waiting[source.index()]) queue.push_back(source.index());
      waiting[source.index()] = true;
    }
  }
  return bounds;
}

/// The stoppers in which Right may answer only `most_replies` of Left's moves in a row, unless he leaves the graph.
Solution unfolded(Calculator& calc, const Graph& graph, std::uint32_t most_replies) {
  // A key is an option, and the length of the run that led to it, counted so that it is odd after Left's move.
  std::vector<std::uint64_t> roots;
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) roots.push_back(pair_key(Vertex::local(vertex), {}));
  const auto exit = [](std::uint64_t key) {
    return first_of(key).is_local() ? std::nullopt : std::optional(first_of(key));
  };
  const Explored explored = explore(calc, roots, exit, [&](std::uint64_t key, Player player, AddKey add) {
    const std::uint32_t run = second_of(key).id;
    const bool by_left = player == Player::left;
    const bool alternates = by_left == (run % 2 == 0);
    const std::uint32_t next = alternates ? run + 1 : by_left ? 1 : 0;
    const bool forbidden = !by_left && next > 2 * most_replies;
    for (const Vertex option : graph.options(first_of(key).index(), player)) {
      if (!forbidden || !option.is_local()) add(pair_key(option, {next}));
    }
  });
  Solution bounds = simplest_stoppers(calc, explored.graph);
  bounds.resize(graph.size());
  return bounds;
}

/// Leaves those bounds that are the onsides.
Solution checked(Survival& survival, Solution bounds) {
  for (std::uint32_t vertex = 0; vertex < bounds.size(); ++vertex) {
    if (!survival.survives(Vertex::local(vertex), bounds[vertex])) bounds[vertex] = unsolved;
  }
  return bounds;
}

std::vector<std::uint32_t> unsolved_vertices(const Solution& solution) {
  std::vector<std::uint32_t> vertices;
  for (std::uint32_t vertex = 0; vertex < solution.size(); ++vertex) {
    if (solution[vertex] == unsolved) vertices.push_back(vertex);
  }
  return vertices;
}

/// Hands the graph of the unsolved vertices to `solve`, and takes what that finds.
Solution continued(const Graph& graph, Solution solution, FunctionRef<Solution(const Graph&)> solve) {
  const std::vector<std::uint32_t> members = unsolved_vertices(solution);
  if (members.empty()) return solution;
  const Solution found = solve(subgraph(graph, members, solution).value_or(Graph()));
  for (std::size_t i = 0; i < members.size(); ++i) solution[members[i]] = found[i];
  return solution;
}

class Sidler {
 public:
  Sidler(Calculator& calc, Effort effort) : calc_(calc), effort_(effort) {}

  Solution solve(const Graph& graph) {
    Solution solution = by_components(graph);
    // A vertex that leads to a side that is no stopper may yet have one that is.
    solution = continued(graph, std::move(solution), [&](const Graph& rest) {
      Survival survival(calc_, rest);
      return checked(survival, unfolded(calc_, rest, most_replies(rest)));
    });
    return continued(graph, std::move(solution), [&](const Graph& rest) {
      return solve_by_components(calc_, rest, [&](const Graph& component) { return kept(component); });
    });
  }

 private:
  std::uint32_t most_replies(const Graph& graph) const {
    return effort_ == Effort::ordinary ? 8 : std::max(16U, std::bit_ceil(graph.size()));
  }

  Solution by_components(const Graph& graph) {
    return solve_by_components(calc_, graph, [&](const Graph& component) {
      if (!has_alternating_cycle(calc_, component)) return simplest_component(calc_, component);
      Survival survival(calc_, component);
      Solution found = checked(survival, sidled(calc_, component));
      const auto is_stuck = [&] { return unsolved_vertices(found).size() == found.size(); };
      for (std::uint32_t replies = 1; is_stuck(); replies *= 2) {
        if (replies > most_replies(component)) return found;
        found = checked(survival, unfolded(calc_, component, replies));
      }
      // Each vertex that is solved may break the others into smaller components.
      return continued(component, std::move(found), [&](const Graph& rest) { return by_components(rest); });
    });
  }

  Solution kept(const Graph& component) {
    const bool stopper =
        !has_alternating_cycle(calc_, component) &&
        std::ranges::all_of(component.all_options(), [&](Vertex g) { return g.is_local() || is_stopper(calc_, g); });
    return stopper ? simplest_component(calc_, component) : intern_component(calc_, component);
  }

  Calculator& calc_;
  Effort effort_;
};

/// The same graph, with the exits that are no stoppers copied in after its own vertices.
Graph with_stopper_exits(Calculator& calc, const Graph& graph) {
  std::vector<std::uint64_t> roots;
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) roots.push_back(Vertex::local(vertex).id);
  const auto exit = [&](std::uint64_t key) {
    return is_stopper(calc, second_of(key)) ? std::optional(second_of(key)) : std::nullopt;
  };
  const auto moves = [&](std::uint64_t key, Player player, AddKey add) {
    const Vertex g = second_of(key);
    for (const Vertex option : g.is_local() ? graph.options(g.index(), player) : options(calc, g, player)) {
      add(option.id);
    }
  };
  return explore(calc, roots, exit, moves).graph;
}

}  // namespace

Solution onsides(Calculator& calc, const Graph& graph, Effort effort) {
  if (std::ranges::all_of(graph.all_options(), [&](Vertex g) { return g.is_local() || is_stopper(calc, g); })) {
    return Sidler(calc, effort).solve(graph);
  }
  Solution solution = Sidler(calc, effort).solve(with_stopper_exits(calc, graph));
  solution.resize(graph.size());
  return solution;
}

}  // namespace cgt::loopy
