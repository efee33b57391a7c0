// Values are an abelian group, in which a nimber is its own negative: so equal components cancel.

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

void add_part(Sum& sum, Term count, Term component) {
  const auto same = std::ranges::find(sum.parts, component, &Sum::Part::component);
  if (same == sum.parts.end()) return sum.parts.push_back({count, component});
  same->count = same->count + count;
}

/// A value and its negative are one component, so that they cancel.
void add_known(Sum& sum, Game game) {
  Terms& terms = sum.number.terms();
  Calculator& calc = terms.calculator();
  if (const std::optional<NumberUpStar> leaf = as_number_up_star(calc, game)) {
    sum.number = sum.number + leaf->number;
    sum.ups = sum.ups + leaf->ups;
    if (!leaf->nimber.is_zero()) sum.stars.push_back(terms.number(leaf->nimber));
    return;
  }
  const Game mirror = negate(calc, game);
  const bool is_first = std::is_gteq(listing_order(calc, game, mirror));
  add_part(sum, terms.number(is_first ? 1 : -1), terms.known(plain_form(calc, is_first ? game : mirror)));
}

/// Adds up the components that are known, and have a constant count.
void merge_known(Sum& sum) {
  Calculator& calc = sum.number.terms().calculator();
  const auto is_known = [](const Sum::Part& part) { return part.component.is(Kind::known) && is_concrete(part.count); };
  if (std::ranges::none_of(sum.parts, is_known)) return;
  Game total;
  for (const Sum::Part& part : sum.parts) {
    if (!is_known(part)) continue;
    const Game game = value_of(calc, Form::from_bits(part.component->tag));
    total = add(calc, total, cgt::multiple(calc, part.count->numbers[0].numerator(), game));
  }
  std::erase_if(sum.parts, is_known);
  add_known(sum, total);
}

Term one_component(Term component) {
  Sum sum(component.terms());
  if (component.is(Kind::known)) {
    add_known(sum, value_of(component.terms().calculator(), Form::from_bits(component->tag)));
  } else {
    sum.parts.push_back({component.terms().number(1), component});
  }
  return sum.term();
}

Term value_of_choice(Term condition, Term then, Term otherwise) {
  if (then == otherwise) return then;
  if (!is_leaf(then) || !is_leaf(otherwise)) return one_component(choice(condition, then, otherwise));
  Terms& terms = condition.terms();
  const auto star_of = [&](const Sum& sum) { return sum.stars.size() == 1 ? sum.stars[0] : nim_sum(terms, sum.stars); };
  const Sum first(then);
  const Sum second(otherwise);
  Sum sum(terms);
  sum.number = choice(condition, first.number, second.number);
  sum.ups = choice(condition, first.ups, second.ups);
  sum.stars = {choice(condition, star_of(first), star_of(second))};
  return sum.term();
}

Term find_value(Term game) {
  Sum sum(game.terms());
  switch (game->kind) {
    case Kind::plain:
      return game[0];
    case Kind::choice:
      return value_of_choice(game[0], value(game[1]), value(game[2]));
    case Kind::braces:
      return one_component(braces(map_members(game[0], value), map_members(game[1], value)));
    case Kind::ordinal:
      // The colon principle: only the value of the branch matters.
      if (value(game[1]) == sum.term()) return value(game[0]);
      return one_component(ordinal(game[0], value(game[1])));
    case Kind::negative:
      return opposite(game[0]);
    case Kind::multiple:
      return times(game[0], game[1]);
    case Kind::terms:
    case Kind::loose_sum:
      for (const Term summand : game->arguments) sum.add(summand, game.terms().number(1));
      return sum.term();
    default:
      return one_component(game);
  }
}

}  // namespace

Sum::Sum(Terms& terms) : number(terms.number(0)), ups(number) {}

Sum::Sum(Term game) {
  const Term sum = value(game);
  number = sum[0];
  ups = sum[1];
  for (std::size_t i = 2; i < sum->arguments.size(); i += 2) {
    if (sum[i + 1].is(Kind::star)) {
      stars.push_back(sum[i + 1][0]);
    } else {
      parts.push_back({sum[i], sum[i + 1]});
    }
  }
}

void Sum::add(Term game, Term count) {
  const Sum other(game);
  const Term zero = count.terms().number(0);
  number = number + other.number * count;
  ups = ups + other.ups * count;
  for (const Term star : other.stars) stars.push_back(choice(is_odd(count), star, zero));
  for (const Part& part : other.parts) add_part(*this, part.count * count, part.component);
}

Term Sum::term() const {
  Terms& terms = number.terms();
  Sum sum = *this;
  merge_known(sum);
  for (Part& part : sum.parts) {
    // An impartial game equals a nimber (Sprague and Grundy).
    if (!part.component.is(Kind::known) && is_impartial(part.component))
      part.count = modulo(part.count, terms.number(2));
  }
  std::erase_if(sum.parts, [](const Part& part) { return constant_of(part.count) == 0; });
  const Term star = nim_sum(terms, sum.stars);
  if (constant_of(star) != 0) {
    for (const Term size : star.is(Kind::nim_sum) ? star->arguments : std::vector{star}) {
      sum.parts.push_back({terms.number(1), make_term(Kind::star, Sort::game, {size})});
    }
  }
  std::ranges::sort(sum.parts, Term::Older(), &Part::component);
  std::vector<Term> arguments{sum.number, sum.ups};
  for (const Part& part : sum.parts) arguments.insert(arguments.end(), {part.count, part.component});
  return make_term(Kind::sum, Sort::game, std::move(arguments));
}

Term Sum::has_no_infinitesimal() const { return equal(ups, 0) && nim_sum_is_zero(number.terms(), stars); }

Term value(Term game) {
  if (game.is(Kind::sum)) return game;
  if (!game->value.exists()) game->value = game.is(Kind::star) ? nimber(game[0]) : find_value(game);
  return game->value;
}

Term number_game(Term dyadic) {
  Sum sum(dyadic.terms());
  sum.number = dyadic;
  return sum.term();
}

Term ups_game(Term count) {
  Sum sum(count.terms());
  sum.ups = count;
  return sum.term();
}

Term nimber(Term size) {
  Sum sum(size.terms());
  sum.stars = {size};
  return sum.term();
}

Term plus(Term g, Term h) {
  Sum sum(g);
  sum.add(h, g.terms().number(1));
  return sum.term();
}

Term minus(Term g, Term h) {
  Sum sum(g);
  sum.add(h, g.terms().number(-1));
  return sum.term();
}

Term times(Term count, Term game) {
  Sum sum(game.terms());
  sum.add(game, count);
  return sum.term();
}

Term opposite(Term game) { return times(game.terms().number(-1), game); }
bool is_leaf(Term game) { return Sum(game).parts.empty(); }

Term without_number(Term game) {
  std::vector<Term> arguments = value(game)->arguments;
  arguments[0] = game.terms().number(0);
  return make_term(Kind::sum, Sort::game, std::move(arguments));
}

}  // namespace cgt::prove
