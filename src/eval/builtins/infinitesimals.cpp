#include "game/infinitesimals.h"

#include "base/error.h"
#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

template <Player Favoured>
Value tiny_for(Call& call) {
  const auto make = [](Calculator& calc, const Value& g) { return algebra_of(calc, g).tiny(calc, g, Favoured); };
  return call.size() == 0 ? make(call.calc(), Value::of_integer(1)) : call.converted(0, make);
}

Value to_or_from_uptimal(Call& call) {
  Calculator& calc = call.calc();
  if (!is_short_game(calc, call.value(0))) return call.result(uptimal(calc, call.text(0)));
  const Game game = call.game(0);
  if (const std::optional<std::string> text = uptimal_text(calc, game)) return Value::of_string(*text);
  throw DomainError(formatted("{} is no uptimal: no sum of the powers of up, with or without a star, equals it{}",
                              describe(calc, call.result(game)), game.is_number() ? "; are quotes missing?" : ""),
                    0);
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
      {"atomic_weight", "atomic_weight(G)", "How many ups G is worth, beside a remote star.",
       "atomic_weight(^^*) = 2 and atomic_weight({0 | tiny(1)}) = 1", 1, 1,
       [](Call& call) { return call.result(atomic_weight(call.calc(), call.game(0))); }},
      {"is_atomic", "is_atomic(G)", "Whether G has an atomic weight, as every all-small game does.",
       "is_atomic(tiny(2)) and not is_atomic({1 | 0})", 1, 1,
       [](Call& call) { return Value::of_truth(is_atomic(call.calc(), call.game(0))); }, Builtin::Trait::predicate},
      {"uptimal", "uptimal(text) or uptimal(G)",
       "The sum whose nth digit after the point counts copies of ^<n>, or such a sum as that text. A digit outside 0 "
       "to "
       "9 goes in brackets.",
       R"-(uptimal("0.102") = ^ + 2·^<3> and uptimal(^* - ^<2>) = "0.1(-1)*")-", 1, 1, to_or_from_uptimal},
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
