// A game in which both players can move to the same nimbers is the least nimber that is not among them.

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/proof/reason.h"
#include "verdict/form_set.h"

namespace cgt {

std::optional<Objection> by_mex(Calculator& calc, const Side& from, const Side& to) {
  const std::optional<Game> plain = as_plain(calc, to.form);
  if (!plain || !is_nimber(calc, *plain)) {
    return Objection{Objection::far, [](Judge&) {
                       return "the mex rule gives a nimber such as *2, but neither side is written as one";
                     }};
  }
  if (from.form == to.form) return std::nullopt;
  for (const Player player : both_players) {
    FormSet others(calc, options(calc, from.form, opponent(player)));
    for (const Form option : options(calc, from.form, player)) {
      if (!is_nimber(calc, value_of(calc, option))) {
        return Objection{0, [=](Judge& judge) { return option_phrase(judge, player, option) + " is not a nimber"; }};
      }
      if (others.contains(option)) continue;
      return Objection{0, [=](Judge& judge) {
                         return formatted("{} is not one of {}'s, and the mex rule needs the same options for both",
                                          option_phrase(judge, player, option), name_of(opponent(player)));
                       }};
    }
  }
  return std::nullopt;
}

}  // namespace cgt
