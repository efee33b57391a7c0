// Stops, games that equal numbers, and Grundy values.

#include <algorithm>

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_splits = 3;

/// Right may always answer in the summand in which Left has moved, and so may Left:
/// R(G) + R(H) <= R(G + H) <= L(G) + R(H).
void split_stop(Facts& facts, Term stop) {
  const Sum sum(stop[0]);
  const auto state_between = [&](Term guard, Term least, Term greatest) {
    facts.state(Rule::stops, implies(guard, least <= stop && stop <= greatest));
  };
  for (std::size_t i = 0; sum.parts.size() > 1 && i < (sum.parts.size() > most_splits ? 1 : sum.parts.size()); ++i) {
    const Term first = times(sum.parts[i].count, sum.parts[i].component);
    const Term rest = minus(stop[0], first);
    state_between(facts.terms().truth(true), right_stop(first) + right_stop(rest), left_stop(first) + right_stop(rest));
  }
  const auto& [count, component] = sum.parts[0];
  if (sum.parts.size() > 1 || constant_of(count * count) == 1) return;
  state_between(count >= 0, count * right_stop(component), count * left_stop(component));
  state_between(count <= 0, count * left_stop(component), count * right_stop(component));
}

/// The right stop of a game that is no number is the least left stop of a Right option. That of a number is at most
/// that.
void stop_from_options(Facts& facts, Term stop) {
  Witnessed best(facts);
  for (const Move& move : moves_in(stop[0], Player::right)) {
    const When when = move.may_recur ? When::unfold_later : When::now;
    best.add(move.family, equal(stop, left_stop(move.family.member)), when);
    each_instance(facts, move.family, stop, [&facts, stop, when](const Family& option) {
      facts.state(Rule::stops, implies(facts.shown(option.guard, when), stop <= left_stop(option.member)), when);
    });
  }
  facts.state(Rule::stops, facts.used(is_number(stop[0])) || best.truth(), When::later, best.witnesses);
}

}  // namespace

/// A game is a number just if it equals its right stop.
void unfold_is_number(Facts& facts, Term atom, Need need) {
  const Term is_its_stop = equal_games(atom[0], number_game(right_stop(atom[0])));
  if (need == Need::use) {
    facts.used(is_its_stop);
    const Term stops_agree = equal(right_stop(atom[0]), left_stop(atom[0]));
    return facts.state(Rule::stops, implies(atom, is_its_stop && stops_agree), When::later);
  }
  facts.state(Rule::stops, implies(facts.shown(is_its_stop), atom));
  const Sum sum(atom[0]);
  if (sum.parts.size() < 2) return;
  // So is a sum of numbers.
  Term all_are = sum.has_no_infinitesimal();
  for (const Sum::Part& part : sum.parts) all_are = all_are && is_number(part.component);
  facts.state(Rule::stops, implies(facts.shown(all_are), atom));
}

void describe_stop(Facts& facts, Term stop) {
  facts.state(Rule::stops, stop <= left_stop(stop[0]));
  facts.state(Rule::stops, implies(is_number(stop[0]), equal(stop, left_stop(stop[0]))));
  if (facts.claim_has(Kind::mean)) facts.state(Rule::thermograph, stop <= mean(stop[0]), When::later);
  split_stop(facts, stop);
  const Sum sum(stop[0]);
  const bool is_simple = sum.parts.size() == 1 && constant_of(sum.parts[0].count * sum.parts[0].count) == 1;
  if (is_simple || occurs(stop, facts.assumption())) return stop_from_options(facts, stop);
  if (std::ranges::all_of(sum.parts, is_concrete, &Sum::Part::count) &&
      (facts.claim_has(Kind::right_stop) || facts.claim_has(Kind::temperature))) {
    facts.in_next_round([&facts, stop] { stop_from_options(facts, stop); });
  }
}

/// A game is above every number below its right stop, and above none beyond it.
void relate_to_stop(Facts& facts, Term comparison) {
  const Sum sum(comparison[0]);
  const bool has_multiple = !std::ranges::all_of(sum.parts, is_concrete, &Sum::Part::count);
  if (constant_of(sum.number) == 0 && !facts.claim_has(Kind::right_stop) && !facts.claim_has(Kind::mean) &&
      !has_multiple) {
    return;
  }
  const Term stop = right_stop(comparison[0]);
  const bool is_hard = has_multiple || !is_concrete(sum.ups);
  facts.state(Rule::stops, implies(comparison, stop >= 0) && implies(stop > 0, comparison),
              is_hard ? When::now : When::later);
}

/// An impartial game equals the nimber of its Grundy value.
void describe_grundy(Facts& facts, Term grundy) {
  const Term is_it = facts.used(equal_games(grundy[0], nimber(grundy)));
  facts.state(Rule::grundy, is_impartial(grundy[0]) ? is_it : is_it || equal(grundy, 0));
}

}  // namespace cgt::prove
