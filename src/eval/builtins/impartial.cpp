#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "notation/notation.h"
#include "game/infinitesimals.h"
#include "rules/periodicity.h"

namespace cgt {
namespace {

Value grundy(Call& call) {
  const Game game = call.game(0);
  if (const std::optional<Integer> heap = as_nimber(call.calc(), game)) return Value::of_number(*heap);
  throw DomainError(formatted("only a game that equals a nimber has a Grundy value, and this one is {}",
                              short_game_text(call.calc(), game, 50).text),
                    0);
}

Integer heap_size(Calculator& calc, const Value& member) {
  if (member.is(Value::Kind::game) && !number_in(calc, member) && is_nimber(calc, to_game(calc, member))) {
    throw Misuse("expected an integer from 0 up, but this is a nimber", "for the n of *n, write grundy(G)");
  }
  return to_natural(calc, member);
}

Value least_excluded(Call& call) {
  std::vector<Integer> numbers;
  call.each_member([&](const Value& member) {
    check_collection_size(numbers.size());
    numbers.push_back(heap_size(call.calc(), member));
    return true;
  });
  return Value::of_number(mex(numbers));
}

Value nim_sum(Call& call) {
  Integer total;
  call.each_member([&](const Value& member) {
    total = total ^ heap_size(call.calc(), member);
    return true;
  });
  return Value::of_number(total);
}

}  // namespace

std::vector<Builtin> impartial_builtins() {
  using Trait = Builtin::Trait;
  return {
      {"grundy", "grundy(G)", "The n for which G equals *n.", "grundy(nim(3, 4, 5)) = 2", 1, 1, grundy},
      {"mex", "mex(ns) or mex(a, b, …)", "The least of 0, 1, 2, … that is not among them.", "mex{0, 1, 3} = 2", 0,
       Builtin::any_number, least_excluded, Trait::walks},
      {"xor", "xor(ns) or xor(a, b, …)", "The nim-sum: addition in base 2 without carrying.", "xor(3, 5) = 3 ⊕ 5 = 6",
       0, Builtin::any_number, nim_sum, Trait::walks},
      {"period", "period(code)", "The period of an octal game's Grundy values, by the periodicity theorem.",
       R"(period("0.77") = 12)", 1, 1,
       [](Call& call) { return Value::of_number(octal_periodicity(call.calc(), call.text(0)).period); }},
      {"preperiod", "preperiod(code)", "The first heap from which those values are periodic.",
       R"(preperiod("0.77") = 71)", 1, 1,
       [](Call& call) { return Value::of_number(octal_periodicity(call.calc(), call.text(0)).preperiod); }},
  };
}

}  // namespace cgt
