// Bouton's theorem: a sum of Nim heaps is the heap whose size is their nim-sum.

#include "game/position.h"
#include "verdict/reasons/rules.h"

namespace cgt {
namespace {

bool is_plain_nimber(Calculator& calc, Form g) {
  const std::optional<Game> plain = as_plain(calc, g);
  return plain && is_nimber(calc, *plain);
}

bool is_nim(Calculator& calc, Form g) {
  const Position* position = position_of(calc, without_sign(calc, g));
  return position != nullptr && position->describe().text == "nim";
}

}  // namespace

std::optional<Objection> by_nim_sum(Calculator& calc, const Side& from, const Side& to) {
  if (!is_plain_nimber(calc, to.form)) return Objection{Objection::far, objection::NoNimSumWritten{}};
  for (const Summand& term : summands(calc, from.form)) {
    if (!is_plain_nimber(calc, term.form) && !is_nim(calc, term.form))
      return Objection{0, objection::NotAHeap{term.form}};
  }
  return std::nullopt;
}

}  // namespace cgt
