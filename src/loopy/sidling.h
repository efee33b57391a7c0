#pragma once

// Finding the onside of a game: the game in which endless play is a win for Left.

#include "loopy/graph.h"

namespace cgt::loopy {

/// How long a run of alternating moves is tried before a side is taken to be no stopper.
enum class Effort : std::uint8_t {
  /// For arithmetic, which is exact whether or not a stopper is found.
  ordinary,
  /// For a question whose answer is whether there is one.
  thorough,
};

/// The onside of each vertex of any graph whose exits are onsides. Each stopper that it gives has been checked to be
/// that side. Where it finds none, it gives the graph itself.
Solution onsides(Calculator& calc, const Graph& graph, Effort effort = Effort::ordinary);

}  // namespace cgt::loopy
