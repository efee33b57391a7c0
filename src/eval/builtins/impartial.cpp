#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/builtins/data.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "game/infinitesimals.h"
#include "notation/notation.h"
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
  if (is_surely_game(member) && is_short_game(calc, member) && !number_in(calc, member) &&
      is_nimber(calc, to_game(calc, member))) {
    throw Misuse("expected an integer from 0 up, but this is a nimber", "for the n of *n, write grundy(G)");
  }
  return to_natural(calc, member);
}

Periodicity periodicity_of(Call& call) {
  const Value& rules = call.value(0);
  const bool is_code =
      !rules.is_collection() || rules.is(Value::Kind::string) || (rules.size() > 0 && letters_in(rules));
  return is_code ? octal_periodicity(call.calc(), call.text(0))
                 : subtraction_periodicity(call.calc(), datum_of(call, 0));
}

class MexFold : public Fold {
 public:
  bool add(Calculator& calc, const Value& member) override {
    check_collection_size(numbers_.size());
    numbers_.push_back(heap_size(calc, member));
    return true;
  }
  Value result(Calculator& /*calc*/) override { return Value::of_number(mex(numbers_)); }

 private:
  std::vector<Integer> numbers_;
};

class NimSumFold : public Fold {
 public:
  bool add(Calculator& calc, const Value& member) override {
    total_ = total_ ^ heap_size(calc, member);
    return true;
  }
  Value result(Calculator& /*calc*/) override { return Value::of_number(total_); }

 private:
  Integer total_;
};

}  // namespace

std::vector<Builtin> impartial_builtins() {
  using Role = Builtin::Role;
  return {
      Builtin{"grundy", "grundy(G)", "The n for which G equals *n.", "grundy(nim(3, 4, 5)) = 2", 1, 1, grundy}.as(
          Role::grundy),
      Builtin{"mex", "mex(ns) or mex(a, b, …)", "The least of 0, 1, 2, … that is not among them.", "mex{0, 1, 3} = 2",
              0, Builtin::any_number}
          .folding<MexFold>()
          .as(Role::mex),
      Builtin{"xor", "xor(ns) or xor(a, b, …)", "The nim-sum: addition in base 2 without carrying.",
              "xor(3, 5) = 3 ⊕ 5 = 6", 0, Builtin::any_number}
          .folding<NimSumFold>()
          .as(Role::nim_sum),
      {"period", "period(code) or period(amounts)",
       "The period of the Grundy values of an octal game, by the periodicity theorem, or of a subtraction game.",
       R"(period("0.77") = 12 and period([2, 5, 7]) = 22)", 1, 1,
       [](Call& call) { return Value::of_number(periodicity_of(call).period); }},
      {"preperiod", "preperiod(code) or preperiod(amounts)", "The first heap from which those values are periodic.",
       R"(preperiod("0.77") = 71)", 1, 1, [](Call& call) { return Value::of_number(periodicity_of(call).preperiod); }},
  };
}

}  // namespace cgt
