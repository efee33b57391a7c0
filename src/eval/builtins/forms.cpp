#include "eval/builtins/builtin.h"

namespace cgt {

std::vector<Builtin> form_builtins() {
  using Trait = Builtin::Trait;
  return {
      {"left", "left(G)", "The set of Left's options, in the form that G was given.", "left({-1, 0 | 6}) = {-1, 0}", 1,
       1, [](Call& call) { return call.set_of(options(call.calc(), call.form(0), Player::left)); }, Trait::keeps_terms},
      {"right", "right(G)", "The set of Right's options, in the form that G was given.", "right(1 - 1) = {1}", 1, 1,
       [](Call& call) { return call.set_of(options(call.calc(), call.form(0), Player::right)); }, Trait::keeps_terms},
      {"followers", "followers(G)", "The set of G and every form that moves can reach from it.",
       "followers(3/4) = {0, 1, 1/2, 3/4}", 1, 1,
       [](Call& call) { return call.set_of(followers(call.calc(), call.form(0))); }},
      {"canonical", "canonical(G)", "The simplest form with the value of G.", "canonical({-1, 0 | 6}) === 1", 1, 1,
       [](Call& call) { return call.result(call.game(0)); }},
      {"is_canonical", "is_canonical(G)", "Whether no follower of G has a dominated or reversible option.",
       "is_canonical({0 | 1}) and not is_canonical({0 | 2})", 1, 1,
       [](Call& call) { return Value::of_truth(is_canonical(call.calc(), call.form(0))); }, Trait::predicate},
      {"is_impartial", "is_impartial(G)", "Whether the players have the same options in every follower of G.",
       "is_impartial(nim(1, 2)) and not is_impartial(^)", 1, 1,
       [](Call& call) { return Value::of_truth(is_impartial(call.calc(), call.form(0))); }, Trait::predicate},
  };
}

}  // namespace cgt
