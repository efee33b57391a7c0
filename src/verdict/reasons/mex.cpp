// A game in which both players can move to the same nimbers is the least nimber that is not among them.

#include "verdict/form_set.h"
#include "verdict/reasons/rules.h"

namespace cgt {

std::optional<Objection> by_mex(Calculator& calc, const Side& from, const Side& to) {
  const std::optional<Game> plain = as_plain(calc, to.form);
  if (!plain || !is_nimber(calc, *plain)) return Objection{Objection::far, objection::NoNimberWritten{}};
  if (from.form == to.form) return std::nullopt;
  for (const Player player : both_players) {
    FormSet others(calc, options(calc, from.form, opponent(player)));
    for (const Form option : options(calc, from.form, player)) {
      if (!is_nimber(calc, value_of(calc, option))) return Objection{0, objection::NotANimber{{player, option}}};
      if (!others.contains(option)) return Objection{0, objection::OneSidedOption{{player, option}}};
    }
  }
  return std::nullopt;
}

}  // namespace cgt
