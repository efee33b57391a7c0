#include "prove/translate/values_of_rulesets.h"

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_heaps_computed = 1'024;
/// Values that are more than ups and stars are seldom periodic, and may grow fast.
constexpr std::size_t most_partizan_heaps = 64;

int sign_of_colour(char colour) { return colour == 'B' ? 1 : -1; }

Term periodic_value(Term n, const std::vector<Term>& values, std::size_t preperiod, std::size_t period) {
  std::vector<Term> cycle(period);
  for (std::size_t heap = preperiod; heap < preperiod + period; ++heap) cycle[heap % period] = values[heap];
  const Term later = entry_at(modulo(n, n.terms().number(period)), cycle);
  return preperiod == 0 ? later : choice(n >= preperiod, later, entry_at(n, std::span(values).first(preperiod)));
}

}  // namespace

// Edges count 1 each until the colour first changes, and from there 1/2, 1/4 and so on.
Term stalk_value(std::string_view colours, const std::vector<Term>& lengths) {
  if (colours == "G") return nimber(lengths[0]);
  // What the runs from here up are worth: after a change of colour; above edges of one colour; and on the ground.
  Term halved = lengths[0].terms().number(0);
  Term above_blue = halved;
  Term above_red = halved;
  Term alone = halved;
  for (std::size_t i = colours.size(); i-- > 0;) {
    const int sign = sign_of_colour(colours[i]);
    const Term n = lengths[i];
    const Term scale = power(2, -n);
    halved = (-scale + 1) * sign + scale * halved;
    Term& above_own = sign > 0 ? above_blue : above_red;
    Term& above_other = sign > 0 ? above_red : above_blue;
    above_own = n * sign + above_own;
    above_other = choice(n <= 0, above_other, halved);
    alone = choice(n <= 0, alone, above_own);
  }
  return number_game(alone);
}

// Both sides are halved until the shorter is 1.
Term cutcake_row(const Integer& rows, Term columns) {
  const std::size_t halvings = rows.bit_length() - 1;
  Term worth = floor(columns * Rational::dyadic(1, halvings)) - 1;
  for (std::size_t fewer = halvings; fewer-- > 0;) {
    worth =
        choice(columns < Rational(Integer(2) << fewer), columns.terms().number(Integer(1) - (rows >> fewer)), worth);
  }
  return worth;
}

void give_periodic_values(Function& function, const std::string& theorem,
                          const std::function<std::size_t(std::size_t, std::size_t)>& repeats_needed) {
  if (!function.theorem.empty()) return;
  function.theorem = theorem;
  Terms& terms = function.domain.terms();
  std::vector<Term> values;
  for (std::size_t count = 32; count <= most_heaps_computed; count *= 2) {
    while (values.size() < count) {
      const Term heap = call(function, {terms.number(values.size())});
      if (!is_concrete(heap) || (values.size() >= most_partizan_heaps && !is_leaf(heap))) return;
      values.push_back(plain(heap));
    }
    for (std::size_t period = 1; period < count; ++period) {
      std::size_t preperiod = count - period;
      while (preperiod > 0 && values[preperiod - 1] == values[preperiod - 1 + period]) --preperiod;
      if (count - period - preperiod < repeats_needed(preperiod, period)) continue;
      function.formula = [=](Term heap) { return periodic_value(heap[0], values, preperiod, period); };
      return;
    }
  }
}

}  // namespace cgt::prove
