#pragma once

// Loopy games straight from their definitions: whole graphs, with nothing simplified.

#include <array>
#include <vector>

#include "loopy/form.h"

namespace cgt::loopy::naive {

/// Vertex 0 is the game.
struct Digraph {
  std::vector<std::array<std::vector<int>, 2>> moves;

  int size() const { return static_cast<int>(moves.size()); }
  const std::vector<int>& options(int vertex, Player player) const { return moves[vertex][static_cast<int>(player)]; }
};

/// Draws from the property that is running. A few of the vertices are small short games.
Digraph random_digraph(int most_vertices);
Digraph random_stopper(int most_vertices);
Digraph random_impartial(int most_vertices);

Digraph digraph_of(Calculator& calc, Vertex g);
Digraph digraph_of(Calculator& calc, Form g);
/// With a name for each vertex.
Form form_of(Calculator& calc, const Digraph& g);

Digraph sum(const Digraph& g, const Digraph& h);
Digraph negative(Digraph g);
bool is_stopper(const Digraph& g);

/// Whether Left, playing second in G - H, has a strategy that is never stuck, and that in endless play moves infinitely
/// often in G (for onsides) or in H (for offsides).
bool at_least(Side side, const Digraph& g, const Digraph& h);
bool is_same_side(Side side, const Digraph& g, const Digraph& h);
Order compare(const Digraph& g, const Digraph& h);
Outcome outcome(const Digraph& g);

}  // namespace cgt::loopy::naive
