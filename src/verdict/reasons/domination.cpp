// An option that is no better for its player than another may be deleted.

#include <algorithm>

#include "rules/decide.h"
#include "verdict/form_set.h"
#include "verdict/reasons/rules.h"

namespace cgt {

std::optional<Objection> by_domination(Calculator& calc, const Side& from, const Side& to) {
  std::optional<Objection> not_dominated;
  std::optional<Objection> added;
  std::size_t additions = 0;
  bool drops_value = false;
  bool drops_repeat = false;
  bool adds_repeat = false;
  for (const Player player : both_players) {
    FormSet before(calc, listed_options(calc, from.form, player));
    FormSet kept(calc, listed_options(calc, to.form, player));
    drops_repeat = drops_repeat || kept.forms().size() < before.forms().size();
    adds_repeat = adds_repeat || kept.forms().size() > before.forms().size();
    for (const Form option : before.lacking(kept.forms())) {
      if (additions++ == 0) added = {0, objection::AddedOption{{player, option}, to}};
    }
    for (const Form option : kept.lacking(before.forms())) {
      drops_value = true;
      const auto beats = [&](Form other) { return is_as_good(calc, other, option, player); };
      if (added || not_dominated || std::any_of(kept.forms().begin(), kept.forms().end(), beats)) continue;
      not_dominated = {0, objection::Undominated{{player, option}, kept.forms()}};
    }
  }
  if (added) return Objection{additions, added->what};
  if (not_dominated) return not_dominated;
  if (drops_value || (drops_repeat && !adds_repeat)) return std::nullopt;
  return Objection{0, objection::NothingDropped{}};
}

}  // namespace cgt
