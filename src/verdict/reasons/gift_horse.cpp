// An option that is no good to its player may be added. No Left option is at least its game, and no Right option at
// most it, so where two games are equal, any further option of one is such a gift horse.

#include "verdict/form_set.h"
#include "verdict/reasons/rules.h"

namespace cgt {

std::optional<Objection> by_gift_horse(Calculator& calc, const Side& from, const Side& to) {
  std::optional<Objection> lost;
  bool adds_one = false;
  for (const Player player : both_players) {
    FormSet before(calc, options(calc, from.form, player));
    FormSet after(calc, options(calc, to.form, player));
    for (const Form option : after.lacking(before.forms())) {
      if (!lost) lost = {0, objection::LostOption{{player, option}, to}};
      ++lost->distance;
    }
    adds_one = adds_one || !before.lacking(after.forms()).empty();
  }
  if (lost || adds_one) return lost;
  return Objection{0, objection::NothingAdded{}};
}

}  // namespace cgt
