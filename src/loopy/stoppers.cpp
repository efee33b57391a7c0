#include "loopy/stoppers.h"

#include <algorithm>
#include <unordered_map>

#include "game/values.h"
#include "loopy/store.h"
#include "loopy/survival.h"

namespace cgt::loopy {
namespace {

/// Rulesets and sums meet the same small components again and again.
struct KnownComponents : std::unordered_map<std::vector<std::uint32_t>, Solution, CodeHash> {};
constexpr std::uint32_t largest_known_component = 64;

struct KnownNegatives : FlatMap<std::uint64_t, Vertex> {};
struct KnownTranslates : FlatMap<std::uint64_t, Vertex> {};

/// Adds an option to a set of which none is as good as another.
template <typename AtLeast>
void add_undominated(std::vector<Vertex>& best, Vertex option, const AtLeast& at_least) {
  if (std::ranges::any_of(best, [&](Vertex other) { return at_least(other, option); })) return;
  std::erase_if(best, [&](Vertex other) { return at_least(option, other); });
  best.push_back(option);
}

Graph without_dominated_exits(Calculator& calc, const Graph& graph) {
  Graph result;
  std::vector<Vertex> best;
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Player player : players) {
      best.clear();
      for (const Vertex option : graph.options(vertex, player)) {
        if (option.is_local()) {
          result.add_option(option);
          continue;
        }
        add_undominated(best, option, [&](Vertex g, Vertex h) {
          return player == Player::left ? survives(calc, g, h) : survives(calc, h, g);
        });
      }
      for (const Vertex option : best) result.add_option(option);
      result.end_options();
    }
  }
  return result;
}

/// No step changes a value, so every comparison is made in the graph as it was given.
Graph without_dominated_or_reversible(Calculator& calc, const Graph& graph) {
  Survival order(calc, graph);
  Graph result;
  std::vector<Vertex> best;
  std::vector<Vertex> met;
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Player player : players) {
      const auto at_least = [&](Vertex g, Vertex h) {
        return player == Player::left ? order.survives(g, h) : order.survives(h, g);
      };
      best.clear();
      met.assign(graph.options(vertex, player).begin(), graph.options(vertex, player).end());
      for (std::size_t i = 0; i < met.size(); ++i) {
        calc.poll();
        const auto replies = order.options_of(met[i], opponent(player));
        const auto reversal =
            std::ranges::find_if(replies, [&](Vertex reply) { return at_least(Vertex::local(vertex), reply); });
        if (reversal == replies.end()) {
          add_undominated(best, met[i], at_least);
          continue;
        }
        for (const Vertex bypass : order.options_of(*reversal, player)) {
          if (std::ranges::find(met, bypass) == met.end()) met.push_back(bypass);
        }
      }
      for (const Vertex option : best) result.add_option(option);
      result.end_options();
    }
  }
  return result;
}

/// The image of a vertex under a map that keeps simplest forms, given what it does to short games. `known` holds the
/// images so far, each under its vertex and `tag`.
Vertex image(Calculator& calc, Vertex root, FlatMap<std::uint64_t, Vertex>& known, Vertex tag, bool swap_players,
             FunctionRef<Game(Game)> of_short) {
  const auto exit = [&](std::uint64_t key) -> std::optional<Vertex> {
    if (const Vertex* found = known.find(key)) return *found;
    const std::optional<Game> value = as_short(calc, first_of(key));
    if (!value) return std::nullopt;
    const Vertex result = vertex_of(calc, of_short(*value));
    known.insert(key, result);
    return result;
  };
  const std::uint64_t start = pair_key(root, tag);
  if (const std::optional<Vertex> result = exit(start)) return *result;
  const Explored explored = explore(calc, {&start, 1}, exit, [&](std::uint64_t key, Player player, AddKey add) {
    for (const Vertex option : options(calc, first_of(key), swap_players ? opponent(player) : player)) {
      add(pair_key(option, tag));
    }
  });
  const Solution images = intern(calc, explored.graph);
  for (std::size_t i = 0; i < images.size(); ++i) known.insert(explored.keys[i], images[i]);
  return images[0];
}

}  // namespace

Solution simplest_component(Calculator& calc, const Graph& component) {
  const auto is_short = [&](Vertex g) { return !g.is_local() && as_short(calc, g); };
  if (std::ranges::all_of(component.all_options(), is_short)) return intern_component(calc, component);
  const Graph graph = without_dominated_exits(calc, component);
  // Equal vertices are fused only now, when they are those with the same trees.
  const auto solve = [&] { return intern(calc, without_dominated_or_reversible(calc, graph)); };
  if (graph.size() > largest_known_component) return solve();
  auto& known = calc.slot<KnownComponents>();
  std::vector<std::uint32_t> code = graph.code();
  if (const auto found = known.find(code); found != known.end()) return found->second;
  return known.emplace(std::move(code), solve()).first->second;
}

Solution simplest_stoppers(Calculator& calc, const Graph& graph) {
  return solve_by_components(calc, graph, [&](const Graph& component) { return simplest_component(calc, component); });
}

Vertex negative(Calculator& calc, Vertex g) {
  return image(calc, g, calc.slot<KnownNegatives>(), {}, true, [&](Game value) { return negate(calc, value); });
}

Vertex translated(Calculator& calc, Vertex stopper, Game number) {
  return image(calc, stopper, calc.slot<KnownTranslates>(), vertex_of(calc, number), false,
               [&](Game value) { return add(calc, value, number); });
}

}  // namespace cgt::loopy
