#pragma once

#include "rules/boards/board.h"

namespace cgt::rules {

/// The maps of a board that keep its value or negate it. Shifting it always keeps it.
enum class Symmetry : std::uint8_t {
  /// All eight reflections and turns keep it.
  square,
  /// The players have a direction each: reflections keep it, and transposing negates it.
  directions,
  /// All eight keep it, and swapping the first two planes negates it.
  colours,
  /// The players face each other along one row: only reversing it and swapping the first two planes negates it.
  facing,
};

/// Which cells can affect each other. Independent parts are the components of these links.
template <typename Bits>
struct Links {
  /// Components without one of these cells have no move, and are dropped.
  Bits seeds{};
  /// The cells that are linked to their neighbour in each direction.
  Bits east{};
  Bits south{};
  Bits south_east{};
  Bits south_west{};
};

/// Links each cell of a set to its four neighbours in the set.
template <typename Bits>
Links<Bits> orthogonal_links(const Geometry<Bits>& at, const Bits& seeds, const Bits& cells) {
  return {seeds, at.pairs(Axis::horizontal, cells), at.pairs(Axis::vertical, cells)};
}

/// Adds each component, cropped and in the greatest of its symmetric forms. Defined for 1 to 3 planes.
template <typename Bits, std::size_t N>
void split_board(Shape shape, const Planes<Bits, N>& planes, const Links<Bits>& links, Symmetry symmetry,
                 States& parts);

}  // namespace cgt::rules
