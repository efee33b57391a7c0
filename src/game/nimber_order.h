#pragma once

// How a game stands to every nimber at once, so that comparing it with *m takes no time for the size of m.

#include <optional>
#include <span>
#include <vector>

#include "game/engine.h"
#include "game/game.h"
#include "game/integer.h"
#include "game/offset.h"

namespace cgt {

/// Finitely many nimbers, or all but finitely many.
struct NimberSet {
  std::vector<Integer> listed;  ///< In rising order.
  bool complemented = false;    ///< Whether it holds those that are not listed, and so every remote star.

  bool contains(const Integer& nimber) const;
  std::optional<Integer> least() const;
};

struct NimberOrder {
  NimberSet at_most;   ///< The m with G <= left stop + *m.
  NimberSet at_least;  ///< The m with G >= right stop + *m.
};

/// The reference lasts as long as the Calculator.
const NimberOrder& nimber_order(Calculator& calc, std::uint32_t shape);

/// Of a game that is not a number, in any form.
NimberOrder nimber_order(Calculator& calc, std::span<const Game> left, std::span<const Game> right, Offset left_stop,
                         Offset right_stop);

}  // namespace cgt
