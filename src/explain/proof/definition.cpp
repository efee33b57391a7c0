// Two games with the same options are the same game.

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/proof/reason.h"
#include "verdict/form_set.h"

namespace cgt {
namespace {

Objection unshared(Player player, Form option, const Side& has, const Side& lacks) {
  return {1, [=](Judge& judge) {
            const std::vector<Form> others = options(judge.calc, lacks.form, player);
            return formatted("{} is in {} but not in {}, where {} {}", option_phrase(judge, player, option), has.name,
                             lacks.name, name_of(player),
                             others.empty() ? "has no move" : "can move to " + valued_phrases(judge, others, "or"));
          }};
}

}  // namespace

std::optional<Objection> by_definition(Calculator& calc, const Side& from, const Side& to) {
  if (from.form == to.form) return std::nullopt;
  for (const Player player : both_players) {
    FormSet before(calc, options(calc, from.form, player));
    FormSet after(calc, options(calc, to.form, player));
    for (const Form option : before.forms()) {
      if (!after.contains(option)) return unshared(player, option, from, to);
    }
    for (const Form option : after.forms()) {
      if (!before.contains(option)) return unshared(player, option, to, from);
    }
  }
  return std::nullopt;
}

}  // namespace cgt
