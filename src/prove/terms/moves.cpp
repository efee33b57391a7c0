// The options of forms, and the moves in sums.

#include <algorithm>

#include "base/error.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_known_options = 300;

void append(std::vector<Family>& all, std::vector<Family> more, Term guard) {
  for (Family& family : more) {
    family.guard = family.guard && guard;
    if (!is_false(family.guard)) all.push_back(std::move(family));
  }
}

/// *k for k in 0..size-1, beside the rest.
Family smaller_nimbers(Term size, Term rest) {
  Terms& terms = size.terms();
  const Term k = terms.variable(Sort::integer);
  return {plus(rest, nimber(k)), terms.truth(true), {between(k, terms.number(0), size - 1)}};
}

/// From u·↑ + *m with u > 0, Right moves to (u - 1)·↑ + *m + *. Left moves to 0, and from ↑* also to *.
std::vector<Family> options_with_ups(const Sum& leaf, Player player) {
  Terms& terms = leaf.ups.terms();
  const int sign = player == Player::right ? 1 : -1;
  const Term against = leaf.ups * sign;
  const Term one = terms.number(1);
  Sum fewer = leaf;
  fewer.ups = leaf.ups - sign;
  fewer.stars.push_back(one);
  std::vector<Family> options;
  append(options, {only(fewer.term())}, against >= 1);
  append(options, {only(number_game(leaf.number))}, against <= -1);
  append(options, {only(plus(number_game(leaf.number), nimber(one)))},
         equal(against, -1) && nim_sum_is_zero(terms, fewer.stars));
  return options;
}

std::vector<Family> canonical_options(const Sum& leaf, Player player) {
  Terms& terms = leaf.ups.terms();
  std::vector<Family> options = options_with_ups(leaf, player);
  if (!leaf.stars.empty()) {
    const Term size = leaf.stars.size() == 1 ? leaf.stars[0] : nim_sum(terms, leaf.stars);
    append(options, {smaller_nimbers(size, number_game(leaf.number))}, equal(leaf.ups, 0));
  }
  append(options, {only(number_game(number_option(leaf.number, player)))},
         leaf.has_no_infinitesimal() && has_option(leaf.number, player));
  for (Family& option : options) option.member = plain(option.member);
  return options;
}

std::vector<Family> known_options(Term game, Player player) {
  Terms& terms = game.terms();
  Calculator& calc = terms.calculator();
  const Form form = Form::from_bits(game->tag);
  if (const auto value = as_plain(calc, form); value && option_count(calc, *value, player) > most_known_options) {
    throw LimitError("too many options");
  }
  std::vector<Family> families;
  for (const Form option : options(calc, form, player)) families.push_back(only(terms.known(option)));
  if (families.size() > most_known_options) throw LimitError("too many options");
  return families;
}

Family unknown_options(Term form, Player player) {
  Terms& terms = form.terms();
  const bool is_variable = form.is(Kind::variable) || form.is(Kind::bound);
  const GameClass games = is_impartial(form) ? GameClass::impartial
                          : is_variable      ? static_cast<GameClass>(form->tag)
                                             : GameClass::any;
  const Term option = terms.variable(Sort::game, games);
  return {option, terms.truth(true), {is_option(option, form, player)}};
}

/// Whether a function's body gives its options without calling on those of the function.
bool is_position(Term body) {
  if (body.is(Kind::choice)) return is_position(body[1]) && is_position(body[2]);
  return body.is(Kind::braces) || body.is(Kind::known) || (body.is(Kind::plain) && is_leaf(body));
}

void add_moves_in_leaf(std::vector<Move>& moves, const Sum& sum, Player player) {
  Sum leaf = sum;
  leaf.parts.clear();
  const Term rest = minus(sum.term(), leaf.term());
  const bool may_recur = !is_concrete(without_number(leaf.term()));
  std::vector<Family> options = options_with_ups(leaf, player);
  for (const Term size : leaf.stars) {
    append(options, {smaller_nimbers(size, plus(leaf.term(), nimber(size)))}, equal(leaf.ups, 0));
  }
  // Small nimbers are written out.
  for (Family& option : families_of(collect(sum.ups.terms(), options))) {
    option.member = plus(option.member, rest);
    moves.push_back({std::move(option), {}, may_recur});
  }
  if (const Term has_move = has_option(sum.number, player); !is_false(has_move)) {
    Sum after = sum;
    after.number = number_option(sum.number, player);
    moves.push_back({{after.term(), has_move}, {}, true});
  }
}

}  // namespace

bool shows_options(Term form) {
  switch (form->kind) {
    case Kind::variable:
    case Kind::bound:
    case Kind::loose_sum:
    case Kind::multiple:
      return false;
    case Kind::plain:
      return is_leaf(form);
    case Kind::call:
      return form->function->body.exists() && is_position(form->function->body);
    default:
      return true;
  }
}

std::vector<Family> options_of(Term game, Player player) {
  if (!shows_options(game)) return {unknown_options(game, player)};
  std::vector<Family> options;
  const auto add_changed = [&](std::vector<Family> families, const auto& change) {
    for (Family& family : families) options.push_back({change(family.member), family.guard, std::move(family.binders)});
  };
  switch (game->kind) {
    case Kind::known:
      return known_options(game, player);
    case Kind::plain:
      return canonical_options(Sum(game), player);
    case Kind::braces:
      return families_of(game[player == Player::left ? 0 : 1]);
    case Kind::choice:
      append(options, options_of(game[1], player), game[0]);
      append(options, options_of(game[2], player), !game[0]);
      break;
    case Kind::call:
      append(options, options_of(at_arguments(game->function->body, game), player),
             at_arguments(game->function->domain, game));
      break;
    case Kind::negative:
      add_changed(options_of(game[0], opponent(player)), negative);
      break;
    case Kind::ordinal:
      options = options_of(game[0], player);
      add_changed(options_of(game[1], player), [&](Term branch) { return ordinal(game[0], branch); });
      break;
    case Kind::terms:
      for (std::size_t i = 0; i < game->arguments.size(); ++i) {
        add_changed(options_of(game[i], player), [&](Term option) {
          std::vector<Term> summands = game->arguments;
          summands[i] = option;
          return disjunctive_sum(summands);
        });
      }
      break;
    default:
      for (Move& move : moves_in(game, player)) options.push_back(std::move(move.family));
  }
  return options;
}

Term is_option(Term option, Term form, Player player) {
  if (option.is(Kind::known) && form.is(Kind::known)) {
    Calculator& calc = form.terms().calculator();
    const auto is_it = [&](Form other) { return identical(calc, other, Form::from_bits(option->tag)); };
    return form.terms().truth(std::ranges::any_of(options(calc, Form::from_bits(form->tag), player), is_it));
  }
  const Player mover = !form.is(Kind::known) && is_impartial(form) ? Player::left : player;
  return make_term(Kind::is_option, Sort::truth, {option, form}, static_cast<std::uint64_t>(mover));
}

// Any form of equal value may stand for a summand, so each has the options that are easiest to name.
std::vector<Move> moves_in(Term game, Player player) {
  const Sum sum(game);
  std::vector<Move> moves;
  for (const auto& [count, component] : sum.parts) {
    const bool shrinks =
        is_concrete(count) && !component.is(Kind::call) && !component.is(Kind::ordinal) && shows_options(component);
    for (const int sign : {1, -1}) {
      const Term is_there = count * sign >= 1;
      if (is_false(is_there)) continue;
      for (Family& option : options_of(component, sign > 0 ? player : opponent(player))) {
        Sum after = sum;
        after.add(component, count.terms().number(-sign));
        after.add(option.member, count.terms().number(sign));
        moves.push_back({{after.term(), option.guard && is_there, std::move(option.binders)}, component, !shrinks});
      }
    }
  }
  add_moves_in_leaf(moves, sum, player);
  return moves;
}

}  // namespace cgt::prove
