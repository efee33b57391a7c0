#include "rules/search/part_values.h"

#include "game/values.h"
#include "rules/search/gift_horses.h"
#include "rules/search/nimber_search.h"
#include "rules/search/searcher.h"
#include "rules/solver/crew.h"
#include "rules/solver/position.h"
#include "rules/solver/value_table.h"

namespace cgt::rules {
namespace {

/// Walks down the tree of numbers from the simplest that the bounds allow. Only x + * is confused with x.
Game number_or_star(Calculator& calc, const Rules& rules, State part) {
  States scratch(calc);
  const Estimate bounds = rules.estimate(part, scratch);
  std::vector<Game> below;
  std::vector<Game> above;
  if (bounds.low > 0) below = {make_integer(calc, bounds.low - 1)};
  if (bounds.high < 0) above = {make_integer(calc, bounds.high + 1)};
  for (;;) {
    const Game x = canonical(calc, below, above);
    const bool left_wins = wins_beside(calc, rules, part, negate(calc, x), Player::left);
    const bool right_wins = wins_beside(calc, rules, part, negate(calc, x), Player::right);
    if (left_wins == right_wins) return left_wins ? add(calc, x, Game::small_nimber(1)) : x;
    (left_wins ? below : above) = {x};
  }
}

bool search_helps(const Rules& rules, State part, std::size_t weight) {
  const Rules::Traits& traits = rules.traits();
  if (weight <= traits.small_weight) return false;
  return traits.impartial || rules.is_number_or_star(part) || (traits.confined && weight > most_weight_unguessed);
}

template <typename ValueOfPart>
Game sum_over_parts(Calculator& calc, const Rules& rules, State state, ValueOfPart value_of_part) {
  States parts(calc);
  rules.split(state, parts);
  Game sum;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    calc.poll();
    const Game value = value_of_part(parts[i], parts.weight(i));
    sum = add(calc, sum, parts.sign(i) == Sign::minus ? negate(calc, value) : value);
  }
  return sum;
}

}  // namespace

Game value_by_search(Calculator& calc, const Rules& rules, State part, std::size_t weight) {
  if (!search_helps(rules, part, weight)) return solve_part(calc, rules, part);
  if (rules.traits().impartial) return nim_value(calc, rules, part, weight);
  if (const std::optional<Game> known = solved_part(calc, rules, part)) return *known;
  const Game value =
      rules.is_number_or_star(part) ? number_or_star(calc, rules, part) : value_by_gift_horses(calc, rules, part);
  calc.engine().slot<ValueTable>().insert(calc, {rules, part}, value);
  return value;
}

Game value_by_search(Calculator& calc, const Rules& rules, State state) {
  return sum_over_parts(calc, rules, state,
                        [&](State part, std::size_t weight) { return value_by_search(calc, rules, part, weight); });
}

Game value_of_state(Calculator& calc, const Rules& rules, State state) {
  return sum_over_parts(calc, rules, state, [&](State part, std::size_t weight) {
    if (!search_helps(rules, part, weight)) return solve_part(calc, rules, part);
    // A part that falls apart at every move, as a row does, has few followers, and then the solver is the quicker.
    if (const std::optional<Game> value = solve_part_within(calc, rules, part, std::uint64_t{weight} * weight)) {
      return *value;
    }
    const Crew crew(calc, [&](Calculator& helper) { value_by_search(helper, rules, part, weight); });
    return value_by_search(calc, rules, part, weight);
  });
}

}  // namespace cgt::rules
