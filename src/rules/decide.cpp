#include "rules/decide.h"

namespace cgt {

bool wins_moving_first(Calculator& calc, Form g, Player player) {
  return player == Player::left ? !leq(calc, g, Form{}) : !leq(calc, Form{}, g);
}
Outcome outcome(Calculator& calc, Form g) { return outcome_from(compare(calc, g, Form{})); }

bool leq(Calculator& calc, Form g, Form h) { return g == h || leq(calc, value_of(calc, g), value_of(calc, h)); }
bool equal(Calculator& calc, Form g, Form h) { return g == h || value_of(calc, g) == value_of(calc, h); }
Order compare(Calculator& calc, Form g, Form h) {
  return g == h ? Order::equal : compare(calc, value_of(calc, g), value_of(calc, h));
}

std::optional<Form> winning_move(Calculator& calc, Form g, Player player) {
  if (!wins_moving_first(calc, g, player)) return std::nullopt;
  for (const Form option : options(calc, g, player)) {
    if (!wins_moving_first(calc, option, opponent(player))) return option;
  }
  return std::nullopt;
}

}  // namespace cgt
