// If any number fits between a game's options, the game is the simplest one that does. A game that equals a number has
// such a number, so the rule covers every true link that ends in one.

#include "base/format.h"
#include "explain/phrases.h"
#include "explain/proof/reason.h"

namespace cgt {

std::optional<Objection> by_simplicity(Calculator& calc, const Side& /*from*/, const Side& to) {
  const std::optional<Game> plain = as_plain(calc, to.form);
  if (plain && plain->is_number()) return std::nullopt;
  return Objection{plain ? 0U : 1U, [=](Judge& judge) {
                     const Game value = value_of(judge.calc, to.form);
                     if (!value.is_number()) {
                       return formatted("the Simplicity Rule gives a number, but {} is not a number",
                                        position_phrase(judge, to.form));
                     }
                     return formatted("the Simplicity Rule gives a number, here {}, but neither side is written as one",
                                      position_phrase(judge, plain_form(judge.calc, value)));
                   }};
}

}  // namespace cgt
