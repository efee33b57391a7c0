// What can serve as what.

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"
#include "prove/translate/translator.h"

namespace cgt::prove {

Term Translator::to_truth(const Symbolic& value) {
  if (!value.is(Symbolic::Type::truth)) give_up("this is true or false", Obstacle::Kind::undefined);
  return value.term;
}

Term Translator::to_form(const Symbolic& value) {
  if (value.is(Symbolic::Type::game)) return value.term;
  if (value.is(Symbolic::Type::number)) return plain(number_game(to_dyadic(value)));
  if (value.is(Symbolic::Type::other)) give_up("a value that is no short game under normal play");
  if (!value.is(Symbolic::Type::set) || !value.is_braced) give_up("this is a game", Obstacle::Kind::undefined);
  std::vector<Family> families;
  for (const Member& member : members_of(value)) {
    const Assuming assuming(*this, member.family(member.guard).condition());
    families.push_back(member.family(to_form(member.value)));
    if (!is_impartial(families.back().member))
      give_up("each member of this set is impartial", Obstacle::Kind::undefined);
  }
  const Term members = collect(terms_, families);
  return braces(members, members);
}

Term Translator::to_number(const Symbolic& value) {
  if (value.is(Symbolic::Type::number)) return value.term;
  const Term game = to_form(value);
  require(is_number(game), "this game is a number");
  return right_stop(game);
}

Term Translator::to_dyadic(const Symbolic& value) {
  const Term x = to_number(value);
  if (x->sort != Sort::rational) return x;
  // Such a number as (n - n mod 3)/3 is whole, though its parts are not even dyadic.
  require(is_whole(x), "this number is dyadic");
  return floor(x);
}

Term Translator::to_integer(const Symbolic& value) {
  const Term x = to_number(value);
  require(is_whole(x), "this is an integer");
  return floor(x);
}

Term Translator::to_natural(const Symbolic& value) {
  const Term n = to_integer(value);
  require(n >= 0, "this is at least 0");
  return n;
}

Symbolic Translator::either(Term condition, const Symbolic& then, const Symbolic& otherwise) {
  using Type = Symbolic::Type;
  if (then.type == otherwise.type && then.term.exists() && !then.is(Type::game)) {
    return Symbolic::of(then.type, choice(condition, then.term, otherwise.term));
  }
  if (then.type == otherwise.type && then.is_collection() && then.is_braced == otherwise.is_braced) {
    Symbolic both;
    both.type = then.type;
    both.is_braced = then.is_braced;
    for (const auto& [branch, guard] : {std::pair(&then, condition), std::pair(&otherwise, !condition)}) {
      for (Member& member : members_of(*branch)) {
        member.guard = member.guard && guard;
        both.members.push_back(std::move(member));
      }
    }
    return both;
  }
  const auto form_if = [&](Term guard, const Symbolic& branch) {
    if (!branch.is(Type::game) && !branch.is(Type::number) && !branch.is_braced)
      give_up("an `if` whose branches differ in kind");
    const Assuming assuming(*this, guard);
    return to_form(branch);
  };
  const auto guise_of = [](const Symbolic& branch) {
    return branch.is(Type::set) ? Symbolic::Guise::set : branch.guise;
  };
  const Term first = form_if(condition, then);
  return Symbolic::of(Type::game, choice(condition, first, form_if(!condition, otherwise)),
                      std::max(guise_of(then), guise_of(otherwise)));
}

}  // namespace cgt::prove
