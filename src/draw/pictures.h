#pragma once

// The pictures that `draw` chooses among. Each is one file.

#include <optional>

#include "draw/figure.h"
#include "game/diagram.h"
#include "game/form.h"
#include "loopy/form.h"
#include "notation/notation.h"

namespace cgt::svg {

inline constexpr Point room_in_hover{460, 190};
inline constexpr Point room_on_page{4000, 4000};

constexpr Ink ink_of(Diagram::Owner owner) {
  constexpr Ink inks[] = {Ink::muted, Ink::left, Ink::right, Ink::either};
  return inks[static_cast<int>(owner)];
}

constexpr Ink ink_of(Player player) { return player == Player::left ? Ink::left : Ink::right; }

Figure figure_of(const Diagram::Grid& grid);
Figure figure_of(const Diagram::Strip& strip);
Figure figure_of(const Diagram::Cake& cake);
Figure figure_of(const Diagram::Heaps& heaps);
Figure figure_of(const Diagram::Hackenbush& drawing);
Figure figure_of(const Diagram::Graph& graph);

/// The positions of a sum side by side, with its other terms as text.
Figure boards(Calculator& calc, Form game, Style style, bool with_caption);

/// Of a form whose value is the number `value`.
Figure number_line(Calculator& calc, Form game, const Rational& value, Style style);

/// As deep as fits in `room`, and at least one move deep.
Figure game_tree(Calculator& calc, Form game, Style style, Point room);

/// Blue arrows for Left, red for Right and green for both, as far from the start as fits in `room`.
Figure game_graph(Calculator& calc, loopy::Form game, Style style, Point room);

Figure thermograph_figure(Calculator& calc, Game game, Style style);

/// Where `x` lies between `low` (0) and `high` (1). Exact until the last step, so the numbers may be huge.
double proportion(const Rational& x, const Rational& low, const Rational& high);

}  // namespace cgt::svg
