#include "base/error.h"
#include "eval/algebra.h"
#include "eval/builtins/builtin.h"

namespace cgt {
namespace {

template <bool (*Predicate)(Calculator&, Game)>
Value test_value(Call& call) {
  return Value::of_truth(Predicate(call.calc(), call.game(0)));
}

bool has_number_value(Calculator& /*calc*/, Game g) { return g.is_number(); }

Value simplest_number(Call& call) {
  const Rational low = call.number(0);
  const Rational high = call.number(1);
  if (low >= high) throw DomainError("the first number must be less than the second, or none lies between them");
  return Value::of_number(simplest_between(low, high));
}

}  // namespace

std::vector<Builtin> value_builtins() {
  constexpr auto predicate = Builtin::Trait::predicate;
  return {
      {"up", "up", "{0 | *}; also written ^.", "up = ^ > 0", 0, 0,
       [](Call& call) { return call.result(make_ups(call.calc(), 1)); }},
      {"down", "down", "{* | 0}; also written v.", "down = -up", 0, 0,
       [](Call& call) { return call.result(make_ups(call.calc(), -1)); }},
      {"star", "star", "{0 | 0}; also written *.", "star + star = 0", 0, 0,
       [](Call& call) { return call.result(make_nimber(call.calc(), 1)); }},
      {"simplest", "simplest(a, b)", "The simplest number that lies strictly between two numbers.",
       "simplest(3/4, 5/2) = 1", 2, 2, simplest_number},
      Builtin{"outcome", "outcome(G)", "Who wins: L (Left), R (Right), N (the next player) or P (the previous one).",
              "outcome(*) = N", 1, 1,
              [](Call& call) { return algebra_of(call.calc(), call.value(0)).outcome(call.calc(), call.value(0)); }}
          .as(Builtin::Role::outcome),
      {"birthday", "birthday(G)", "The height of the game tree of the canonical form.", "birthday(3/4) = 3", 1, 1,
       [](Call& call) { return Value::of_number(birthday(call.calc(), call.game(0))); }},
      Builtin{"day", "day(n)", "The set of values born by day n, up to day 3.", "day(1) = {0, 1, -1, *}", 1, 1,
              [](Call& call) { return call.set_of(born_by_day(call.calc(), call.natural(0))); }}
          .as(Builtin::Role::day),
      {"is_number", "is_number(G)", "Whether G equals a number.", "is_number({* | *}) and not is_number(^)", 1, 1,
       test_value<has_number_value>, predicate},
      {"is_integer", "is_integer(G)", "Whether G equals an integer.", "is_integer({1/2 | 3})", 1, 1,
       test_value<is_integer>, predicate},
      {"is_nimber", "is_nimber(G)", "Whether G equals *n for some n, which may be 0.", "is_nimber({^ | v})", 1, 1,
       test_value<is_nimber>, predicate},
      {"is_switch", "is_switch(G)", "Whether G equals {a | b} for numbers a > b.", "is_switch(3 +- 1)", 1, 1,
       test_value<is_switch>, predicate},
      {"is_hot", "is_hot(G)", "Whether the left stop is greater than the right stop.",
       "is_hot({2 | 1}) and not is_hot(1*)", 1, 1, test_value<is_hot>, predicate},
      {"is_infinitesimal", "is_infinitesimal(G)", "Whether G lies between every negative and every positive number.",
       "is_infinitesimal(tiny(2))", 1, 1, test_value<is_infinitesimal>, predicate},
      {"is_numberish", "is_numberish(G)", "Whether G is a number plus an infinitesimal.", "is_numberish(1^*)", 1, 1,
       test_value<is_numberish>, predicate},
      {"is_all_small", "is_all_small(G)",
       "Whether both players can move, or neither can, in every follower of the canonical form.",
       "is_all_small(^*) and not is_all_small(tiny(2))", 1, 1, test_value<is_all_small>, predicate},
  };
}

}  // namespace cgt
