#pragma once

// The order of sides.

#include <optional>

#include "loopy/vertex.h"

namespace cgt::loopy {

/// The onside of a game awards endless play to Left, and the offside to Right.
enum class Side : std::uint8_t { on, off };

/// Whether that side of G is at least that side of H.
bool at_least(Calculator& calc, Side side, Vertex g, Vertex h);

/// A first move of Right's in G - H: in G, or else to one of Left's options of H.
struct Threat {
  bool in_first = true;
  Vertex option;
};

/// Right's winning move, which he has just if `at_least` fails. It is the first in `listing_order`.
std::optional<Threat> winning_threat(Calculator& calc, Side side, Vertex g, Vertex h);

}  // namespace cgt::loopy
