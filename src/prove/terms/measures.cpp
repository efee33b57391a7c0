#include "prove/terms/measures.h"

#include <algorithm>
#include <unordered_map>

#include "game/temperature.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

Game known_game(Term game) { return value_of(game.terms().calculator(), concrete_form(game).value()); }

/// The value less its number and all that is surely infinitesimal, neither of which alters a thermograph's shape.
Term hot_part(Term game) {
  Sum hot(game.terms());
  hot.parts = Sum(game).parts;
  std::erase_if(hot.parts, [](const Sum::Part& part) { return is_small(part.component); });
  return hot.term();
}

/// Of a value and its negative, always the same one.
Term up_to_sign(Term sum) { return std::min(sum, opposite(sum), Term::Older()); }

/// x + u·↑ + *m is at least 0 if x is positive, or if x is 0 and the ups outweigh the star: two always do, and one
/// does unless the star is *.
Term leaf_at_least_zero(const Sum& leaf) {
  Terms& terms = leaf.number.terms();
  std::vector<Term> with_star = leaf.stars;
  with_star.push_back(terms.number(1));
  const Term rest =
      leaf.ups >= 2 || (equal(leaf.ups, 1) && !nim_sum_is_zero(terms, with_star)) || leaf.has_no_infinitesimal();
  return is_true(rest) ? leaf.number >= 0 : leaf.number > 0 || (leaf.number >= 0 && rest);
}

Rational known_wall(Term game, const Rational& t) {
  Calculator& calc = game.terms().calculator();
  return cgt::right_stop(calc, t.sign() > 0 ? cool(calc, known_game(game), t) : known_game(game));
}

std::size_t known_height(Calculator& calc, Form form, std::unordered_map<Form, std::size_t, Form::Hash>& found) {
  if (const auto known = found.find(form); known != found.end()) return known->second;
  calc.poll();
  std::size_t most = 0;
  for (const Player player : {Player::left, Player::right}) {
    for (const Form option : options(calc, form, player)) most = std::max(most, known_height(calc, option, found) + 1);
  }
  return found[form] = most;
}

}  // namespace

Term at_least_zero(Term game) {
  Terms& terms = game.terms();
  Calculator& calc = terms.calculator();
  const Term sum = value(game);
  if (is_concrete(sum)) return terms.truth(leq(calc, Game(), known_game(sum)));
  if (is_leaf(sum)) return leaf_at_least_zero(Sum(sum));
  const Term core = without_number(sum);
  if (!is_concrete(core)) return make_term(Kind::at_least_zero, Sort::truth, {sum});
  // A game is above every number below its right stop, and above none beyond it.
  const Game known = known_game(core);
  const Rational stop = cgt::right_stop(calc, known);
  return leq(calc, make_number(calc, stop), known) ? sum[0] >= -stop : sum[0] > -stop;
}

Term at_least(Term g, Term h) { return at_least_zero(minus(g, h)); }

Term equal_games(Term g, Term h) {
  const Sum difference(minus(g, h));
  if (difference.parts.empty()) return equal(difference.number, 0) && difference.has_no_infinitesimal();
  return at_least(g, h) && at_least(h, g);
}

Term is_number(Term game) {
  const Term core = without_number(game);
  if (is_leaf(core)) return Sum(core).has_no_infinitesimal();
  if (is_concrete(core)) return game.terms().truth(known_game(core).is_number());
  return is_small(core) ? equal_games(core, Sum(game.terms()).term())
                        : make_term(Kind::is_number, Sort::truth, {up_to_sign(core)});
}

Term is_nimber(Term game) {
  const Sum sum(game);
  if (is_impartial(value(game))) return game.terms().truth(true);
  return sum.parts.empty() ? equal(sum.number, 0) && equal(sum.ups, 0) : equal_games(game, nimber(grundy(game)));
}

Term identical(Term f, Term g) {
  Terms& terms = f.terms();
  if (f == g) return terms.truth(true);
  if (f.is(Kind::known) && g.is(Kind::known)) {
    return terms.truth(cgt::identical(terms.calculator(), Form::from_bits(f->tag), Form::from_bits(g->tag)));
  }
  const auto is_plain = [&](Term form) {
    return form.is(Kind::plain) || (form.is(Kind::known) && as_plain(terms.calculator(), Form::from_bits(form->tag)));
  };
  // Each value has one canonical form.
  if (is_plain(f) && is_plain(g)) return equal_games(f, g);
  return make_term(Kind::identical, Sort::truth, {std::min(f, g, Term::Older()), std::max(f, g, Term::Older())});
}

Term right_stop(Term game) {
  const Term hot = hot_part(game);
  if (is_concrete(hot)) return value(game)[0] + cgt::right_stop(game.terms().calculator(), known_game(hot));
  return value(game)[0] + make_term(Kind::right_stop, Sort::dyadic, {hot});
}

Term left_stop(Term game) { return -right_stop(opposite(game)); }

// The mean of a sum is the sum of the means.
Term mean(Term game) {
  Terms& terms = game.terms();
  Term total = value(game)[0];
  for (const auto& [count, component] : Sum(hot_part(game)).parts) {
    total =
        total + count * (component.is(Kind::known) ? terms.number(cgt::mean(terms.calculator(), known_game(component)))
                                                   : make_term(Kind::mean, Sort::dyadic, {value(component)}));
  }
  return total;
}

Term warmth(Term game) {
  Terms& terms = game.terms();
  const Term hot = hot_part(game);
  if (!is_concrete(hot)) return make_term(Kind::temperature, Sort::dyadic, {up_to_sign(hot)});
  return terms.number(std::max<Rational>(cgt::temperature(terms.calculator(), known_game(hot)), 0));
}

Term temperature(Term game) {
  const Term x = right_stop(game);
  return choice(is_number(game), x - number_option(x, Player::right), warmth(game));
}

Term right_wall(Term game, Term t) {
  const Term hot = hot_part(game);
  if (is_leaf(hot) || constant_of(t) == 0) return right_stop(game);
  if (is_concrete(hot) && is_concrete(t)) return value(game)[0] + known_wall(hot, t->numbers[0]);
  return value(game)[0] + make_term(Kind::right_wall, Sort::dyadic, {hot, t});
}

Term left_wall(Term game, Term t) { return -right_wall(opposite(game), t); }

Term slants(Term game, Term t) {
  Terms& terms = game.terms();
  const Term hot = hot_part(game);
  if (is_leaf(hot) || is_true(t <= 0)) return terms.truth(false);
  if (!is_concrete(hot) || !is_concrete(t)) return make_term(Kind::slants, Sort::truth, {hot, t});
  // No corner of a wall has more binary places than the game has days.
  const Integer days = birthday(terms.calculator(), known_game(hot));
  const Rational step = Rational(1, 2).pow(days + t->numbers[0].exponent() + 1);
  return terms.truth(known_wall(hot, t->numbers[0] - step) != known_wall(hot, t->numbers[0]));
}

Term grundy(Term game) {
  Terms& terms = game.terms();
  const Term whole = value(game);
  if (is_concrete(whole)) return terms.number(as_nimber(terms.calculator(), known_game(whole)).value_or(0));
  Sum sum(whole);
  if (sum.parts.empty()) return choice(is_nimber(whole), nim_sum(terms, sum.stars), terms.number(0));
  if (!is_impartial(whole) || !std::ranges::all_of(sum.parts, is_concrete, &Sum::Part::count)) {
    return make_term(Kind::grundy, Sort::integer, {whole});
  }
  for (const Sum::Part& part : sum.parts)
    sum.stars.push_back(make_term(Kind::grundy, Sort::integer, {value(part.component)}));
  return sum.stars.size() == 1 ? sum.stars[0] : nim_sum(terms, sum.stars);
}

Term height(Term form) {
  if (!form.is(Kind::known)) return make_term(Kind::height, Sort::integer, {form});
  std::unordered_map<Form, std::size_t, Form::Hash> found;
  return form.terms().number(known_height(form.terms().calculator(), Form::from_bits(form->tag), found));
}

}  // namespace cgt::prove
