// Two games with the same options are the same game.

#include "verdict/form_set.h"
#include "verdict/reasons/rules.h"

namespace cgt {

std::optional<Objection> by_definition(Calculator& calc, const Side& from, const Side& to) {
  if (from.form == to.form) return std::nullopt;
  for (const Player player : both_players) {
    FormSet before(calc, options(calc, from.form, player));
    FormSet after(calc, options(calc, to.form, player));
    for (const Form option : before.forms()) {
      if (!after.contains(option)) return Objection{1, objection::UnsharedOption{{player, option}, to}};
    }
    for (const Form option : after.forms()) {
      if (!before.contains(option)) return Objection{1, objection::UnsharedOption{{player, option}, from}};
    }
  }
  return std::nullopt;
}

}  // namespace cgt
