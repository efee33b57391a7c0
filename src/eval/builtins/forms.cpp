#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/relations.h"
#include "eval/value_text.h"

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

/// An option wins if its outcome is at least as good for the mover as P.
Value winning_options(Call& call) {
  Calculator& calc = call.calc();
  const Algebra& algebra = playing_algebra(call);
  const bool is_left = call.value(1).same_as(Value::of_outcome(Outcome::L));
  if (!is_left && !call.value(1).same_as(Value::of_outcome(Outcome::R))) {
    throw DomainError(formatted("expected a player, L or R, but this is {}", describe(calc, call.value(1))), 1);
  }
  const Relation favours = is_left ? Relation::greater_equal : Relation::less_equal;
  std::vector<Value> options = algebra.options(calc, call.value(0), is_left ? Player::left : Player::right);
  std::erase_if(options, [&](const Value& option) {
    // That is half of the search for an outcome.
    if (algebra.is_short()) return !holds(calc, option, favours, Value::of_integer(0));
    return !holds(calc, algebra_of(calc, option).outcome(calc, option), favours, Value::of_outcome(Outcome::P));
  });
  return Value::of_set(calc, std::move(options));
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
      {"winning_moves", "winning_moves(G, L) or winning_moves(G, R)",
       "The set of the options with which that player wins.", "winning_moves(nim(3, 4, 5), L) === {nim(1, 4, 5)}", 2, 2,
       winning_options, Trait::keeps_terms},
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
