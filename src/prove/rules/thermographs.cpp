// Below its temperature, a game's right wall is the least of its Right options' left walls, plus the tax. From there up
// it is the mast, at the mean. The temperature is the least height at which the two walls meet.

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

When after_move(const Move& move) { return move.may_recur ? When::unfold_later : When::now; }

/// That the option gives the wall its place at this height, and makes it lean: the tax leans it unless the option's own
/// wall leans the other way.
Term leans_by(Term game, Term option, Term t) {
  return equal(right_wall(game, t), left_wall(option, t) + t) && !slants(opposite(option), t);
}

}  // namespace

/// The mast lies between the stops, and no wall leans by more than it rises.
void describe_mean(Facts& facts, Term mast) {
  const Term game = mast[0];
  const Term top = warmth(game);
  facts.state(Rule::thermograph, right_stop(game) <= mast && mast <= right_stop(game) + top);
  facts.state(Rule::thermograph, left_stop(game) - top <= mast && mast <= left_stop(game));
}

void describe_temperature(Facts& facts, Term top) {
  const Term game = top[0];
  const Term mirror = opposite(game);
  facts.state(Rule::thermograph, iff(top <= 0, equal(right_stop(game), left_stop(game))));
  facts.state(Rule::thermograph, equal(right_wall(game, top), mean(game)) && equal(left_wall(game, top), mean(game)));
  facts.state(Rule::thermograph, top <= 0 || facts.used(slants(game, top) || slants(mirror, top)));
  // A sum is no hotter than its hottest summand, and is as hot if there is only one such.
  const Sum sum(game);
  const auto& [count, component] = sum.parts[0];
  if (sum.parts.size() == 1) return facts.state(Rule::thermograph, top <= warmth(component));
  const Term first = warmth(times(count, component));
  const Term rest = warmth(minus(game, times(count, component)));
  facts.state(Rule::thermograph, top <= maximum(first, rest) && (equal(first, rest) || top >= maximum(first, rest)));
}

void describe_wall(Facts& facts, Term wall) {
  const Term game = wall[0];
  const Term t = wall[1];
  facts.state(Rule::thermograph, implies(t >= warmth(game), equal(wall, mean(game))));
  facts.state(Rule::thermograph, implies(t <= 0, equal(wall, right_stop(game))));
  facts.state(Rule::thermograph, right_stop(game) <= wall && wall <= mean(game));
  const Term is_low = t > 0 && t <= warmth(game);
  Witnessed best(facts);
  for (const Move& move : moves_in(game, Player::right)) {
    const When when = after_move(move);
    best.add(move.family, equal(wall, left_wall(move.family.member, t) + t), when);
    each_instance(facts, move.family, wall, [&facts, wall, t, is_low, when](const Family& option) {
      facts.state(Rule::thermograph, implies(is_low && option.guard, wall <= left_wall(option.member, t) + t), when);
    });
  }
  facts.state(Rule::thermograph, implies(is_low, best.truth()), When::later, best.witnesses);
}

/// Just below a height, the least of several walls that meet there is the one that leans most.
void unfold_slants(Facts& facts, Term atom, Need need) {
  const Term game = atom[0];
  const Term t = atom[1];
  const Term is_low = t > 0 && t <= warmth(game);
  Witnessed leaning(facts);
  for (const Move& move : moves_in(game, Player::right)) {
    const When when = after_move(move);
    if (need == Need::use) {
      leaning.add(move.family, leans_by(game, move.family.member, t), when);
      continue;
    }
    each_instance(facts, move.family, atom, [&facts, atom, game, t, is_low, when](const Family& option) {
      const Term leans = is_low && option.guard && leans_by(game, option.member, t);
      facts.state(Rule::thermograph, implies(facts.shown(leans, when), atom), when);
    });
  }
  if (need == Need::show) return;
  facts.state(Rule::thermograph, implies(atom, is_low && leaning.truth()), When::later, leaning.witnesses);
}

}  // namespace cgt::prove
