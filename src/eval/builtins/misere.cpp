#include "eval/kinds/misere.h"

#include "base/format.h"
#include "eval/builtins/theories.h"
#include "eval/error.h"

namespace cgt {
namespace {

using misere::Tameness;
using misere::Universe;

Value under_misere_play(Call& call) {
  const std::optional<MisereGame> given = as_misere(call.value(0));
  if (given && call.size() == 1) return call.value(0);
  MisereGame g{call.converted(0, to_misere_form)};
  if (call.size() == 1) return misere_game(g);
  g.universe = call.converted(1, to_universe);
  return call.converted(0, [&](Calculator& calc, const Value& /*game*/) {
    require_member(calc, g);
    return misere_game(g);
  });
}

template <Universe Which>
Value named_universe(Call& /*call*/) {
  return universe_value(Which);
}

Form to_impartial(Calculator& calc, const Value& value) {
  const Form form = to_misere_form(calc, value);
  try {
    require_member(calc, {form});
  } catch (const Misuse& error) {
    throw Misuse(error.what(), "only an impartial game has a genus or a mate");
  }
  return form;
}

misere::Genus genus_of(Call& call) { return misere::genus(call.calc(), call.converted(0, to_impartial)); }

template <Tameness... Classes>
Value has_tameness(Call& call) {
  const Tameness tameness = genus_of(call).tameness;
  return Value::of_truth(((tameness == Classes) || ...));
}

}  // namespace

std::vector<Builtin> misere_builtins() {
  using Trait = Builtin::Trait;
  return {
      {"misere", "misere(G) or misere(G, universe)",
       "The form of G under misère play, in which a player who has no move wins.", "outcome(misere(*)) = P", 1, 2,
       under_misere_play, Trait::keeps_terms},
      {"dicot", "dicot", "The universe in which both players can move, or neither, in every follower.",
       "misere(* + *, dicot) = misere(0, dicot)", 0, 0, named_universe<Universe::dicot>},
      {"dead_ending", "dead_ending", "The universe in which a player who has no move never gets one again.",
       "misere(1 - 1, dead_ending) = misere(0, dead_ending)", 0, 0, named_universe<Universe::dead_ending>},
      {"partizan", "partizan", "The universe of all short games.", "misere(1 - 1, partizan) || misere(0, partizan)", 0,
       0, named_universe<Universe::partizan>},
      {"genus", "genus(G)",
       "The nim value of an impartial game, and the misère ones of G, G + *2, G + *2 + *2 and so on.",
       R"(genus(misere(kayles(5))) = "4^146")", 1, 1,
       [](Call& call) { return Value::of_string(genus_of(call).to_string()); }, Trait::keeps_terms},
      {"mate", "mate(G)", "The simplest misère form of G, with * in place of 0 throughout.",
       "outcome(misere(kayles(5)) + mate(misere(kayles(5)))) = P", 1, 1,
       [](Call& call) { return misere_game({misere::mate(call.calc(), call.converted(0, to_impartial))}); },
       Trait::keeps_terms},
      {"is_tame", "is_tame(G)", "Whether each follower of the simplest misère form has the genus of a position of Nim.",
       "is_tame(misere(nim(2, 2)))", 1, 1, has_tameness<Tameness::nim_heap, Tameness::tame>, Trait::predicate},
      {"is_restive", "is_restive(G)",
       "Whether the options are tame, the nim value is below 2, and the misère one is not.",
       "is_restive(misere({{*2}, 0}))", 1, 1, has_tameness<Tameness::restive>, Trait::predicate},
      {"is_restless", "is_restless(G)",
       "Whether the options are generally tame, the misère nim value is below 2, and the normal one is not.",
       "is_restless(misere(kayles(5)))", 1, 1, has_tameness<Tameness::restless>, Trait::predicate},
  };
}

}  // namespace cgt
