#include "verdict/strategy.h"

#include "eval/relations.h"
#include "rules/decide.h"
#include "verdict/nim_heaps.h"

namespace cgt {

Prospect prospect_under(Relation relation, Player first) {
  if (relation == Relation::not_equal) return Prospect::may_win;
  const bool wins_if_not_confused = satisfies(first == Player::left ? Order::greater : Order::less, relation);
  const bool loses_if_not_equal = satisfies(first == Player::left ? Order::less : Order::greater, relation);
  const bool may_win = wins_if_not_confused || satisfies(Order::confused, relation);
  const bool may_lose = loses_if_not_equal || satisfies(Order::equal, relation);
  if (may_win && may_lose) return Prospect::unsaid;
  return may_win ? Prospect::wins : Prospect::loses;
}

std::optional<Player> Contest::winner(Player first) const {
  const Prospect said = prospect(first);
  if (said == Prospect::unsaid) return std::nullopt;
  return said == Prospect::loses ? opponent(first) : first;
}

Relation relation_to_zero(Outcome outcome) {
  constexpr Relation relations[] = {Relation::greater, Relation::less, Relation::confused, Relation::equal};
  return relations[static_cast<int>(outcome)];
}

std::optional<Form> best_move(Calculator& calc, Form g, Player player) {
  if (const std::optional<NimHeaps> heaps = NimHeaps::if_huge(calc, g)) return heaps->winning_move();
  if (kind_of(calc, g) == FormKind::sum) {
    for (const Form option : options(calc, g, player)) {
      calc.poll();
      if (option == negative_form(calc, option) && !wins_moving_first(calc, option, opponent(player))) return option;
    }
  }
  return winning_move(calc, g, player);
}

}  // namespace cgt
