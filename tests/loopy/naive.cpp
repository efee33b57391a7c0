#include "loopy/naive.h"

#include <algorithm>
#include <map>

#include "support/random_games.h"

namespace cgt::loopy::naive {
namespace {

template <typename Handle>
Digraph reachable_from(Calculator& calc, Handle root) {
  Digraph graph;
  std::vector<Handle> handles = {root};
  std::map<Handle, int> numbers = {{root, 0}};
  for (std::size_t i = 0; i < handles.size(); ++i) {
    graph.moves.emplace_back();
    for (const Player player : players) {
      for (const Handle option : options(calc, handles[i], player)) {
        const auto [place, is_new] = numbers.emplace(option, static_cast<int>(handles.size()));
        if (is_new) handles.push_back(option);
        graph.moves[i][static_cast<int>(player)].push_back(place->second);
      }
    }
  }
  return graph;
}

}  // namespace

Digraph random_digraph(int most_vertices) {
  const int free = pick(1, most_vertices);
  const int zero = free;
  Digraph graph;
  graph.moves.resize(free);
  for (auto& sides : graph.moves) {
    for (std::vector<int>& side : sides) {
      for (int count = pick(0, 6); count > 0; count -= 4)
        side.push_back(pick(0, 1) == 0 ? pick(0, free) : zero + pick(0, 3));
    }
  }
  // 0, *, 1 and -1.
  graph.moves.resize(free + 4);
  graph.moves[zero + 1][0] = graph.moves[zero + 1][1] = graph.moves[zero + 2][0] = graph.moves[zero + 3][1] = {zero};
  return graph;
}

Digraph random_stopper(int most_vertices) {
  const Digraph drawn = random_digraph(most_vertices);
  Digraph graph;
  graph.moves.resize(drawn.size());
  for (int vertex = drawn.size(); vertex-- > 0;) {
    for (const int mover : {0, 1}) {
      for (const int option : drawn.moves[vertex][mover]) {
        graph.moves[vertex][mover].push_back(option);
        if (!is_stopper(graph)) graph.moves[vertex][mover].pop_back();
      }
    }
  }
  return graph;
}

Digraph random_impartial(int most_vertices) {
  Digraph graph;
  graph.moves.resize(pick(1, most_vertices));
  for (auto& sides : graph.moves) {
    for (int count = pick(0, 3); count > 0; --count) sides[0].push_back(pick(0, graph.size() - 1));
    sides[1] = sides[0];
  }
  return graph;
}

Digraph digraph_of(Calculator& calc, Vertex g) { return reachable_from(calc, g); }
Digraph digraph_of(Calculator& calc, Form g) { return reachable_from(calc, g); }

Form form_of(Calculator& calc, const Digraph& g) {
  std::vector<Form> names;
  names.reserve(g.size());
  for (int vertex = 0; vertex < g.size(); ++vertex) names.push_back(declare(calc, Datum::of_integer(vertex)));
  for (int vertex = 0; vertex < g.size(); ++vertex) {
    std::vector<Form> sides[2];
    for (const Player player : players) {
      for (const int option : g.options(vertex, player)) sides[static_cast<int>(player)].push_back(names[option]);
    }
    define(calc, names[vertex], braces_form(calc, sides[0], sides[1]));
  }
  return names[0];
}

Digraph sum(const Digraph& g, const Digraph& h) {
  Digraph product;
  for (int a = 0; a < g.size(); ++a) {
    for (int b = 0; b < h.size(); ++b) {
      auto& sides = product.moves.emplace_back();
      for (const Player player : players) {
        for (const int option : g.options(a, player)) sides[static_cast<int>(player)].push_back(option * h.size() + b);
        for (const int option : h.options(b, player)) sides[static_cast<int>(player)].push_back(a * h.size() + option);
      }
    }
  }
  return product;
}

Digraph negative(Digraph g) {
  for (auto& sides : g.moves) std::swap(sides[0], sides[1]);
  return g;
}

bool is_stopper(const Digraph& g) {
  std::vector<std::array<bool, 2>> ends(g.size());
  for (int round = 0; round <= 2 * g.size(); ++round) {
    for (int vertex = 0; vertex < g.size(); ++vertex) {
      for (const int mover : {0, 1}) {
        ends[vertex][mover] = std::ranges::all_of(g.moves[vertex][mover], [&](int to) { return ends[to][1 - mover]; });
      }
    }
  }
  return std::ranges::all_of(ends, [](const auto& end) { return end[0] && end[1]; });
}

bool at_least(Side side, const Digraph& g, const Digraph& h) {
  const auto state = [&](int a, int b, int mover) { return 2 * (a * h.size() + b) + mover; };
  // The greatest set from which Left can force a required move back into the set.
  std::vector<char> alive(2 * g.size() * h.size(), 1);
  for (;;) {
    std::vector<char> forced(alive.size(), 0);
    const std::vector<char>& after_g = side == Side::on ? alive : forced;
    const std::vector<char>& after_h = side == Side::on ? forced : alive;
    for (bool changed = true; changed;) {
      changed = false;
      for (int from = static_cast<int>(alive.size()); from-- > 0;) {
        if (forced[from] != 0) continue;
        const int mover = from % 2;
        const int a = from / 2 / h.size();
        const int b = from / 2 % h.size();
        std::size_t good = 0;
        for (const int to : g.moves[a][mover]) good += after_g[state(to, b, 1 - mover)];
        for (const int to : h.moves[b][1 - mover]) good += after_h[state(a, to, 1 - mover)];
        if (mover == 0 ? good > 0 : good == g.moves[a][1].size() + h.moves[b][0].size()) {
          forced[from] = 1;
          changed = true;
        }
      }
    }
    if (forced == alive) return alive[state(0, 0, 1)] != 0;
    alive = forced;
  }
}

bool is_same_side(Side side, const Digraph& g, const Digraph& h) {
  return at_least(side, g, h) && at_least(side, h, g);
}

Order compare(const Digraph& g, const Digraph& h) {
  return order_from(at_least(Side::on, h, g) && at_least(Side::off, h, g),
                    at_least(Side::on, g, h) && at_least(Side::off, g, h));
}

Outcome outcome(const Digraph& g) {
  std::vector<std::array<Result, 2>> results(g.size(), {Result::draw, Result::draw});
  for (int round = 0; round <= 2 * g.size(); ++round) {
    for (int vertex = 0; vertex < g.size(); ++vertex) {
      Result left = Result::right_wins;
      Result right = Result::left_wins;
      for (const int option : g.options(vertex, Player::left)) left = std::max(left, results[option][1]);
      for (const int option : g.options(vertex, Player::right)) right = std::min(right, results[option][0]);
      results[vertex] = {left, right};
    }
  }
  return {results[0][0], results[0][1]};
}

}  // namespace cgt::loopy::naive
