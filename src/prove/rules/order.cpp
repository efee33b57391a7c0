// When a sum is at least 0.

#include <algorithm>

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

/// What a sum comes to if all its summands are numbers.
struct AsNumber {
  explicit AsNumber(const Sum& sum) : holds(sum.has_no_infinitesimal()), total(sum.number) {
    for (const auto& [count, component] : sum.parts) {
      if (is_false(holds)) return;
      holds = holds && (equal(count, 0) || is_number(component));
      total = total + count * right_stop(component);
    }
  }

  Term holds;
  Term total;
};

When after(const Move& move) { return move.may_recur ? When::unfold_later : When::now; }

/// S >= 0 means that Right has no move to at most 0.
void use_comparison(Facts& facts, Term atom) {
  const Term x = atom[0][0];
  for (const Move& move : moves_in(without_number(atom[0]), Player::right)) {
    each_instance(facts, move.family, atom, [&facts, atom, x, when = after(move)](const Family& option) {
      const Term wins = option.guard && at_least(number_game(-x), option.member);
      facts.state(Rule::unfolding, implies(atom, !facts.shown(wins, when)), when);
    });
  }
  if (is_false(has_option(x, Player::right))) return;
  facts.in_next_round([&facts, atom, x] {
    const Term moved = plus(without_number(atom[0]), number_game(number_option(x, Player::right)));
    const Term wins = has_option(x, Player::right) && at_least_zero(opposite(moved));
    facts.state(Rule::unfolding, implies(atom, !facts.shown(wins)));
    const AsNumber number{Sum(atom[0])};
    facts.state(Rule::numbers_apart, implies(atom && facts.shown(number.holds), number.total >= 0));
  });
}

/// If S >= 0 fails, Right has a move to at most 0. It need not be in the number x unless every other summand is a
/// number too: for a G that is none, G + x = {G^L + x | G^R + x}, by the Number Translation Theorem.
void show_comparison(Facts& facts, Term atom) {
  const Sum sum(atom[0]);
  const Term x = sum.number;
  Witnessed wins(facts);
  for (const Move& move : moves_in(without_number(atom[0]), Player::right)) {
    wins.add(move.family, at_least(number_game(-x), move.family.member), after(move));
  }
  Term moves_in_number = has_option(x, Player::right);
  if (!is_false(moves_in_number)) {
    const AsNumber number(sum);
    moves_in_number = moves_in_number && number.holds && number.total - x + number_option(x, Player::right) <= 0;
    facts.used(number.holds);
  }
  // The value of a number is known from the options that it fits between, long before its stops are.
  facts.state(Rule::unfolding, atom || wins.truth() || moves_in_number, When::later, wins.witnesses);
}

/// How much there is in a·A + b·B besides a leaf. An unknown count weighs as two.
int weight(const Sum& first, int times, const Sum* second) {
  std::vector<Sum::Part> parts = first.parts;
  for (std::size_t i = 0; second != nullptr && i < second->parts.size(); ++i) {
    const auto& [count, component] = second->parts[i];
    const auto same = std::ranges::find(parts, component, &Sum::Part::component);
    if (same == parts.end()) {
      parts.push_back({count, component});
    } else {
      same->count = same->count + count * times;
    }
  }
  int total = 0;
  for (const auto& [count, component] : parts) {
    const std::optional<Rational> n = constant_of(count);
    if (n && !component.is(Kind::known) && is_impartial(component)) {
      total += n->numerator().is_odd() ? 1 : 0;
    } else {
      total += !n ? 2 : abs(*n) > Rational(4) ? 5 : static_cast<int>(abs(*n).numerator().small());
    }
  }
  return total;
}

/// A sum of games that are at least 0 is at least 0. Of the three, one is given and one is wanted, and the third is
/// brought in if it is no larger than the one that is wanted.
void add_comparisons(Facts& facts, const Facts::Comparison& wanted, const Facts::Comparison& given) {
  if (wanted.need == Need::show && given.need == Need::show) return;
  const Term c = wanted.atom;
  const Term a = given.atom;
  if (a == c) return;
  const Sum sum(c[0]);
  const Sum other(a[0]);
  const bool adds = wanted.need == Need::use && given.need == Need::use;
  const int gain = weight(sum, 0, nullptr) - weight(sum, adds ? 1 : -1, &other);
  if (gain < 0) return;
  const When when = gain > 0 ? When::unfold_later : When::later;
  if (adds) {
    facts.state(Rule::addition, implies(c && a, facts.used(at_least_zero(plus(c[0], a[0])), when)), when);
  } else if (wanted.need == Need::show) {
    facts.state(Rule::addition, implies(a && facts.shown(at_least(c[0], a[0]), when), c), when);
  } else {
    facts.state(Rule::addition, implies(c && facts.shown(at_least(a[0], c[0]), when), a), when);
  }
}

}  // namespace

void unfold_comparison(Facts& facts, Term atom, Need need) {
  return need == Need::use ? use_comparison(facts, atom) : show_comparison(facts, atom);
}

void relate_comparison(Facts& facts, Facts::Comparison comparison) {
  std::vector<Facts::Comparison> others;
  for (const Sum::Part& part : Sum(comparison.atom[0]).parts) {
    std::vector<Facts::Comparison>& sharing = facts.comparisons[part.component];
    for (const Facts::Comparison& other : sharing) {
      const auto is_it = [&](const Facts::Comparison& each) {
        return each.atom == other.atom && each.need == other.need;
      };
      if (other.is_given != comparison.is_given && std::ranges::none_of(others, is_it)) others.push_back(other);
    }
    sharing.push_back(comparison);
  }
  for (const Facts::Comparison& other : others) {
    add_comparisons(facts, comparison.is_given ? other : comparison, comparison.is_given ? comparison : other);
  }
}

/// No Left option of a game is at least the game, and no Right option at most it. An option's tree is lower.
void describe_option(Facts& facts, Term atom) {
  if (!facts.is_new(Rule::option, atom)) return;
  const bool is_left = static_cast<Player>(atom->tag) == Player::left;
  const Term differs = !at_least(atom[is_left ? 0 : 1], atom[is_left ? 1 : 0]);
  facts.state_given(Rule::option, implies(atom, differs), When::later);
  facts.state(Rule::option, implies(atom, height(atom[0]) < height(atom[1])));
  facts.options.add(atom);
}

}  // namespace cgt::prove
