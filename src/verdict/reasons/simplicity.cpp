// If any number fits between a game's options, the game is the simplest one that does. A game that equals a number has
// such a number, so the rule covers every true link that ends in one.

#include "verdict/reasons/rules.h"

namespace cgt {

std::optional<Objection> by_simplicity(Calculator& calc, const Side& /*from*/, const Side& to) {
  const std::optional<Game> plain = as_plain(calc, to.form);
  if (plain && plain->is_number()) return std::nullopt;
  return Objection{plain ? 0U : 1U, objection::NoNumberWritten{to.form}};
}

}  // namespace cgt
