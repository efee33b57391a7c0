#include "game/infinitesimals.h"

#include "eval/algebra.h"
#include "eval/builtins/builtin.h"

namespace cgt {
namespace {

template <Player Favoured>
Value tiny_for(Call& call) {
  const auto make = [](Calculator& calc, const Value& g) { return algebra_of(calc, g).tiny(calc, g, Favoured); };
  return call.size() == 0 ? make(call.calc(), Value::of_integer(1)) : call.converted(0, make);
}

}  // namespace

std::vector<Builtin> infinitesimal_builtins() {
  return {
      Builtin{"tiny", "tiny(G)", "The game {0 || 0 | -G}. Alone, tiny is tiny(1).", "0 < tiny(2) < tiny(1) < ^", 0, 1,
              tiny_for<Player::left>}
          .as(Builtin::Role::notation),
      Builtin{"miny", "miny(G)", "The game {G | 0 || 0}, which is -tiny(G). Alone, miny is miny(1).",
              "miny(2) = -tiny(2)", 0, 1, tiny_for<Player::right>}
          .as(Builtin::Role::notation),
      {"atomic_weight", "atomic_weight(G)", "How many ups the all-small game G is worth, beside a remote star.",
       "atomic_weight(^^*) = 2", 1, 1,
       [](Call& call) { return call.result(atomic_weight(call.calc(), call.game(0))); }},
      {"uptimal", "uptimal(text)", "The sum whose nth digit after the point counts copies of ^<n>.",
       "uptimal(\"0.102\") = ^ + 2·^<3>", 1, 1,
       [](Call& call) { return call.result(uptimal(call.calc(), call.text(0))); }},
      {"norton", "norton(G, U)", "The Norton product: G copies of the positive game U.",
       "norton(1/2, ^) + norton(1/2, ^) = ^", 2, 2,
       [](Call& call) {
         const Game g = call.game(0);
         return call.result(norton_product(call.calc(), g, call.game(1)));
       }},
      {"conway_product", "conway_product(G, H)",
       "Conway's product of the canonical forms: the usual one on numbers, the nim-product on nimbers.",
       "conway_product(*2, *3) = *", 2, 2,
       [](Call& call) {
         const Game g = call.game(0);
         return call.result(conway_product(call.calc(), g, call.game(1)));
       }},
  };
}

}  // namespace cgt
