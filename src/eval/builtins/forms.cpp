#include "eval/builtins/builtin.h"
#include "eval/coerce.h"

namespace cgt {
namespace {

/// The algebra of the first argument. A short game, or what is no game, is first read as a form.
const Algebra& playing_algebra(Call& call) {
  if (!call.value(0).is(Value::Kind::object) || !is_surely_game(call.value(0))) call.form(0);
  return algebra_of(call.calc(), call.value(0));
}

template <Player Mover>
Value options_for(Call& call) {
  return Value::of_set(call.calc(), playing_algebra(call).options(call.calc(), call.value(0), Mover));
}

Value simplest_form(Call& call) { return playing_algebra(call).canonical(call.calc(), call.value(0)); }

}  // namespace

std::vector<Builtin> form_builtins() {
  using Trait = Builtin::Trait;
  return {
      {"left", "left(G)", "The set of Left's options, in the form that G was given.", "left({-1, 0 | 6}) = {-1, 0}", 1,
       1, options_for<Player::left>, Trait::keeps_terms},
      {"right", "right(G)", "The set of Right's options, in the form that G was given.", "right(1 - 1) = {1}", 1, 1,
       options_for<Player::right>, Trait::keeps_terms},
      {"followers", "followers(G)", "The set of G and every form that moves can reach from it.",
       "followers(3/4) = {0, 1, 1/2, 3/4}", 1, 1,
       [](Call& call) { return call.set_of(followers(call.calc(), call.form(0))); }},
      {"canonical", "canonical(G)", "The simplest form with the value of G.", "canonical({-1, 0 | 6}) === 1", 1, 1,
       simplest_form},
      {"is_canonical", "is_canonical(G)", "Whether no follower of G has a dominated or reversible option.",
       "is_canonical({0 | 1}) and not is_canonical({0 | 2})", 1, 1,
       [](Call& call) { return Value::of_truth(is_canonical(call.calc(), call.form(0))); }, Trait::predicate},
      {"is_impartial", "is_impartial(G)", "Whether the players have the same options in every follower of G.",
       "is_impartial(nim(1, 2)) and not is_impartial(^)", 1, 1,
       [](Call& call) { return Value::of_truth(is_impartial(call.calc(), call.form(0))); }, Trait::predicate},
  };
}

}  // namespace cgt
