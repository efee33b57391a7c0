// An option that is no better for its player than another may be deleted.

#include <algorithm>

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/proof/reason.h"
#include "rules/decide.h"
#include "verdict/form_set.h"

namespace cgt {
namespace {

std::string undominated(Judge& judge, Player player, Form option, const std::vector<Form>& kept) {
  const std::string dropped = option_phrase(judge, player, option);
  if (kept.empty()) return formatted("{} is dropped, and {} keeps no option to beat it", dropped, name_of(player));
  std::vector<std::string> comparisons;
  for (std::size_t i = 0; i < kept.size() && i < 3; ++i) {
    comparisons.push_back(comparison_phrase(judge, option, kept[i]));
  }
  if (kept.size() > 3) comparisons.emplace_back("so on");
  return formatted("{} is dropped, but no option that stays is at least as good for {}: {}", dropped, name_of(player),
                   listed(comparisons));
}

}  // namespace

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
      if (additions++ > 0) continue;
      added = {0, [=](Judge& judge) {
                 return formatted("{} is in {} but not in {}, and domination only takes options away",
                                  option_phrase(judge, player, option), to.name, from.name);
               }};
    }
    for (const Form option : kept.lacking(before.forms())) {
      drops_value = true;
      const auto beats = [&](Form other) { return is_as_good(calc, other, option, player); };
      if (added || not_dominated || std::any_of(kept.forms().begin(), kept.forms().end(), beats)) continue;
      not_dominated = {0, [=, kept = kept.forms()](Judge& judge) { return undominated(judge, player, option, kept); }};
    }
  }
  if (added) return Objection{additions, added->words};
  if (not_dominated) return not_dominated;
  if (drops_value || (drops_repeat && !adds_repeat)) return std::nullopt;
  return Objection{0, [](Judge&) { return "no option is dropped: the two sides have the same options"; }};
}

}  // namespace cgt
