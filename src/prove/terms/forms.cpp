// Forms. One whose parts are all known is handed to the engine.

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

std::optional<std::vector<Form>> concrete_forms(const std::vector<Term>& games) {
  std::vector<Form> forms;
  for (const Term game : games) {
    const std::optional<Form> form = concrete_form(game);
    if (!form) return std::nullopt;
    forms.push_back(*form);
  }
  return forms;
}

std::vector<Term> members_of(Term collection) {
  std::vector<Term> members;
  for (const Term family : collection->arguments) members.push_back(family[0]);
  return members;
}

std::optional<Rational> plain_number(Calculator& calc, Form form) {
  const std::optional<Game> game = as_plain(calc, form);
  return game ? as_number(calc, *game) : std::nullopt;
}

Game concrete_value(Term sum) {
  Calculator& calc = sum.terms().calculator();
  const Sum parts(sum);
  const Integer star = nim_sum(sum.terms(), parts.stars)->numbers[0].numerator();
  Game total = make_number_up_star(calc, {parts.number->numbers[0], parts.ups->numbers[0].numerator(), star});
  for (const Sum::Part& part : parts.parts) {
    const Game component = value_of(calc, Form::from_bits(part.component->tag));
    total = add(calc, total, cgt::multiple(calc, part.count->numbers[0].numerator(), component));
  }
  return total;
}

}  // namespace

std::optional<Form> concrete_form(Term game) {
  if (game.is(Kind::known)) return Form::from_bits(game->tag);
  if (!game.is(Kind::sum) || !is_concrete(game)) return std::nullopt;
  return plain_form(game.terms().calculator(), concrete_value(game));
}

Term plain(Term game) {
  const Term sum = value(game);
  if (const auto form = concrete_form(sum)) return game.terms().known(*form);
  return make_term(Kind::plain, Sort::game, {sum});
}

Term braces(Term lefts, Term rights) {
  if (!is_concrete(lefts) || !is_concrete(rights)) return make_term(Kind::braces, Sort::game, {lefts, rights});
  Terms& terms = lefts.terms();
  return terms.known(braces_form(terms.calculator(), concrete_forms(members_of(lefts)).value(),
                                 concrete_forms(members_of(rights)).value()));
}

Term ordinal(Term base, Term branch) {
  Terms& terms = base.terms();
  const auto forms = concrete_forms({base, branch});
  if (forms) return terms.known(ordinal_sum_form(terms.calculator(), (*forms)[0], (*forms)[1]));
  return make_term(Kind::ordinal, Sort::game, {base, branch});
}

Term disjunctive_sum(const std::vector<Term>& forms) {
  Terms& terms = forms.front().terms();
  if (const auto known = concrete_forms(forms)) return terms.known(sum_form(terms.calculator(), *known));
  std::vector<Term> flat;
  for (const Term form : forms) {
    if (form.is(Kind::terms)) {
      flat.insert(flat.end(), form->arguments.begin(), form->arguments.end());
    } else if (form != terms.known(Form())) {
      flat.push_back(form);
    }
  }
  std::ranges::sort(flat, Term::Older());
  return flat.size() == 1 ? flat[0] : make_term(Kind::terms, Sort::game, std::move(flat));
}

Term loose_sum(const std::vector<Term>& forms, bool are_suffixes) {
  const auto known = concrete_forms(forms);
  if (!known) return make_term(Kind::loose_sum, Sort::game, forms, are_suffixes ? 1 : 0);
  Terms& terms = forms.front().terms();
  Calculator& calc = terms.calculator();
  if (are_suffixes && plain_number(calc, known->front())) return plain(disjunctive_sum(forms));
  Rational leading;
  auto rest = known->begin();
  for (; rest != known->end() && plain_number(calc, *rest); ++rest) leading += plain_number(calc, *rest).value();
  std::vector<Form> summands(rest, known->end());
  summands.push_back(plain_form(calc, make_number(calc, leading)));
  return terms.known(sum_form(calc, summands));
}

Term negative(Term form) {
  Terms& terms = form.terms();
  if (form.is(Kind::sum)) return opposite(form);
  if (form.is(Kind::known)) return terms.known(negative_form(terms.calculator(), Form::from_bits(form->tag)));
  if (form.is(Kind::plain)) return plain(opposite(form));
  return form.is(Kind::negative) ? form[0] : make_term(Kind::negative, Sort::game, {form});
}

Term multiple(Term count, Term form) {
  Terms& terms = form.terms();
  Calculator& calc = terms.calculator();
  const std::optional<Form> known = concrete_form(form);
  if (!known || !is_concrete(count)) return make_term(Kind::multiple, Sort::game, {count, form});
  if (plain_number(calc, *known)) return plain(times(count, form));
  return terms.known(multiple_form(calc, count->numbers[0].numerator(), *known));
}

bool is_impartial(Term game) {
  const auto all_are = [](const std::vector<Term>& games) {
    return std::ranges::all_of(games, [](Term each) { return each->sort != Sort::game || is_impartial(each); });
  };
  switch (game->kind) {
    case Kind::variable:
    case Kind::bound:
      return static_cast<GameClass>(game->tag) == GameClass::impartial;
    case Kind::call:
      return game->function->is_impartial;
    case Kind::known:
      return cgt::is_impartial(game.terms().calculator(), Form::from_bits(game->tag));
    case Kind::braces:
      return game[0] == game[1] && all_are(members_of(game[0]));
    case Kind::sum:
      return constant_of(game[0]) == 0 && constant_of(game[1]) == 0 && all_are(game->arguments);
    default:
      return all_are(game->arguments);
  }
}

bool is_small(Term game) {
  if (game.is(Kind::variable) || game.is(Kind::bound)) return static_cast<GameClass>(game->tag) != GameClass::any;
  if (const auto form = concrete_form(game)) {
    Calculator& calc = game.terms().calculator();
    return is_infinitesimal(calc, value_of(calc, *form));
  }
  if (!game.is(Kind::sum)) return is_impartial(game);
  const Sum sum(game);
  return constant_of(sum.number) == 0 && std::ranges::all_of(sum.parts, is_small, &Sum::Part::component);
}

}  // namespace cgt::prove
