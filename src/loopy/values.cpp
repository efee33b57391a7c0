#include "loopy/values.h"

#include <algorithm>

#include "base/flat_map.h"
#include "game/values.h"
#include "loopy/sidling.h"
#include "loopy/stoppers.h"

namespace cgt::loopy {
namespace {

struct KnownUpsums : FlatMap<std::uint64_t, Vertex> {};
struct ThoroughOnsides : FlatMap<std::uint64_t, Vertex> {};

std::uint64_t sum_key(Vertex g, Vertex h) { return pair_key(std::min(g, h), std::max(g, h)); }

std::optional<Vertex> upsum_without_search(Calculator& calc, Vertex g, Vertex h) {
  if (g == Vertex{} || h == on) return h;
  if (h == Vertex{} || g == on) return g;
  const std::optional<Game> a = as_short(calc, g);
  const std::optional<Game> b = as_short(calc, h);
  if (a && b) return vertex_of(calc, add(calc, *a, *b));
  if (a && a->is_number() && is_stopper(calc, h)) return translated(calc, h, *a);
  if (b && b->is_number() && is_stopper(calc, g)) return translated(calc, g, *b);
  const Vertex* known = calc.slot<KnownUpsums>().find(sum_key(g, h));
  return known != nullptr ? std::optional(*known) : std::nullopt;
}

bool is_one_stopper(Calculator& calc, Value g) { return g.onside == g.offside && is_stopper(calc, g.onside); }

/// An alternating cycle in a sum of stoppers has moves in both, by both players.
bool add_to_a_stopper(Calculator& calc, Value g, Value h) {
  if (!is_one_stopper(calc, g) || !is_one_stopper(calc, h)) return false;
  return as_short(calc, g.onside) || as_short(calc, h.onside) || std::ranges::any_of(players, [&](Player player) {
           return !has_cycle_for(calc, g.onside, player) && !has_cycle_for(calc, h.onside, player);
         });
}

/// The graph of one vertex.
Graph braces_graph(std::initializer_list<Vertex> left, std::initializer_list<Vertex> right) {
  Graph graph;
  for (const auto side : {left, right}) {
    for (const Vertex option : side) graph.add_option(option);
    graph.end_options();
  }
  return graph;
}

Vertex thorough_onside(Calculator& calc, Vertex g) {
  if (is_stopper(calc, g)) return g;
  if (const Vertex* known = calc.slot<ThoroughOnsides>().find(g.id)) return *known;
  const auto exit = [&](std::uint64_t key) {
    return is_stopper(calc, second_of(key)) ? std::optional(second_of(key)) : std::nullopt;
  };
  const std::uint64_t root = g.id;
  const Explored explored = explore(calc, {&root, 1}, exit, [&](std::uint64_t key, Player player, AddKey add) {
    for (const Vertex option : options(calc, second_of(key), player)) add(option.id);
  });
  const Vertex side = onsides(calc, explored.graph, Effort::thorough)[0];
  calc.slot<ThoroughOnsides>().insert(g.id, side);
  return side;
}

}  // namespace

Value value_of(Calculator& calc, Game g) { return Value::of(vertex_of(calc, g)); }

std::vector<Value> values_of(Calculator& calc, const Graph& graph, std::span<const Value> exits) {
  const Solution ons = onsides(calc, with_exits(graph, [&](Vertex exit) { return exits[exit.id].onside; }));
  std::vector<Value> values;
  for (const Vertex side : ons) values.push_back(Value::of(side));
  const auto is_stopper_exit = [&](Value exit) { return is_one_stopper(calc, exit); };
  if (std::ranges::all_of(exits, is_stopper_exit) && !has_alternating_cycle(calc, graph)) return values;

  // The offside is the negative of the onside of the negative.
  const auto negative_exit = [&](Vertex exit) { return negative(calc, exits[exit.id].offside); };
  const Solution negatives = onsides(calc, with_exits(graph, negative_exit, true));
  for (std::size_t i = 0; i < values.size(); ++i) values[i].offside = negative(calc, negatives[i]);
  return values;
}

Vertex over(Calculator& calc) { return simplest_component(calc, braces_graph({Vertex{}}, {Vertex::local(0)}))[0]; }

Vertex upon(Calculator& calc) {
  return simplest_component(calc, braces_graph({Vertex::local(0)}, {vertex_of(calc, Game::small_nimber(1))}))[0];
}

Value negate(Calculator& calc, Value g) { return {negative(calc, g.offside), negative(calc, g.onside)}; }

Vertex upsum(Calculator& calc, Vertex g, Vertex h) {
  if (const std::optional<Vertex> sum = upsum_without_search(calc, g, h)) return *sum;
  const auto exit = [&](std::uint64_t key) { return upsum_without_search(calc, first_of(key), second_of(key)); };
  const std::uint64_t root = sum_key(g, h);
  const Explored explored = explore(calc, {&root, 1}, exit, [&](std::uint64_t key, Player player, AddKey add) {
    for (const Vertex option : options(calc, first_of(key), player)) add(sum_key(option, second_of(key)));
    for (const Vertex option : options(calc, second_of(key), player)) add(sum_key(first_of(key), option));
  });
  const Solution sums = onsides(calc, explored.graph);
  for (std::size_t i = 0; i < sums.size(); ++i) calc.slot<KnownUpsums>().insert(explored.keys[i], sums[i]);
  return sums[0];
}

Vertex downsum(Calculator& calc, Vertex g, Vertex h) {
  return negative(calc, upsum(calc, negative(calc, g), negative(calc, h)));
}

Value add(Calculator& calc, Value g, Value h) {
  const Vertex onside = upsum(calc, g.onside, h.onside);
  return {onside, add_to_a_stopper(calc, g, h) ? onside : downsum(calc, g.offside, h.offside)};
}

Value multiple(Calculator& calc, const Integer& count, Value g) {
  const Value term = count.sign() < 0 ? negate(calc, g) : g;
  Value sum;
  for (std::size_t bit = count.bit_length(); bit-- > 0;) {
    calc.poll();
    sum = add(calc, sum, sum);
    if (count.bit(bit)) sum = add(calc, sum, term);
  }
  return sum;
}

Value ordinal_sum(Calculator& calc, std::span<const Value> left, std::span<const Value> right, Value branch) {
  std::vector<Value> exits(left.begin(), left.end());
  exits.insert(exits.end(), right.begin(), right.end());
  // A key is a follower of the branch, or an exit in its upper half.
  const auto exit = [](std::uint64_t key) {
    return first_of(key).id == 0 ? std::nullopt : std::optional(second_of(key));
  };
  const auto on_branch = [&](Vertex side) {
    const std::uint64_t root = side.id;
    const Explored explored = explore(calc, {&root, 1}, exit, [&](std::uint64_t key, Player player, AddKey add) {
      const std::size_t first = player == Player::left ? 0 : left.size();
      const std::size_t end = player == Player::left ? left.size() : exits.size();
      for (std::size_t i = first; i < end; ++i) add(std::uint64_t{1} << 32 | i);
      for (const Vertex option : options(calc, second_of(key), player)) add(option.id);
    });
    return values_of(calc, explored.graph, exits)[0];
  };
  return {on_branch(branch.onside).onside, on_branch(branch.offside).offside};
}

Order compare(Calculator& calc, Value g, Value h) {
  const auto geq = [&](Value a, Value b) {
    return at_least(calc, Side::on, a.onside, b.onside) && at_least(calc, Side::off, a.offside, b.offside);
  };
  return order_from(geq(h, g), geq(g, h));
}

// Left wins outright where she wins the offside, and does not lose where she wins the onside.
Outcome outcome(Calculator& calc, Value g) {
  const auto result = [&](const auto& left_wins) {
    if (left_wins(Side::off)) return Result::left_wins;
    return left_wins(Side::on) ? Result::draw : Result::right_wins;
  };
  return {result([&](Side side) { return !at_least(calc, side, Vertex{}, g.side(side)); }),
          result([&](Side side) { return at_least(calc, side, g.side(side), Vertex{}); })};
}

Value with_stopper_sides(Calculator& calc, Value g) {
  if (is_stopper(calc, g.onside) && is_stopper(calc, g.offside)) return g;
  return {thorough_onside(calc, g.onside), negative(calc, thorough_onside(calc, negative(calc, g.offside)))};
}

std::optional<Vertex> as_stopper(Calculator& calc, Value g) {
  const Value sides = with_stopper_sides(calc, g);
  return is_one_stopper(calc, sides) ? std::optional(sides.onside) : std::nullopt;
}

std::optional<Game> as_short(Calculator& calc, Value g) {
  const std::optional<Vertex> stopper = as_stopper(calc, g);
  return stopper ? as_short(calc, *stopper) : std::nullopt;
}

}  // namespace cgt::loopy
