#include "eval/kinds/transfinite.h"

#include "eval/builtins/theories.h"
#include "eval/coerce.h"
#include "eval/kinds/misere.h"

namespace cgt {
namespace {

Value is_ordinal(Call& call) {
  if (!is_game(call.calc(), call.value(0)) || as_misere(call.value(0))) call.form(0);
  const std::optional<surreal::Number> x = call.converted(0, surreal_in);
  return Value::of_truth(x && x->is_ordinal());
}

}  // namespace

std::vector<Builtin> transfinite_builtins() {
  return {
      {"omega", "omega", "The least infinite ordinal; also written ω.", "omega = {0, 1, 2, ... | } = 1 + (ω - 1)", 0, 0,
       [](Call&) { return transfinite_number(surreal::omega()); }},
      {"is_ordinal", "is_ordinal(x)", "Whether x is a sum of powers of omega with ordinal exponents.",
       "is_ordinal(ω^2 + 3) and not is_ordinal(ω - 1)", 1, 1, is_ordinal, Builtin::Trait::predicate},
  };
}

}  // namespace cgt
