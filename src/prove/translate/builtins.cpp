// The built-ins that the prover knows, each with its domain.

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"
#include "prove/translate/rulesets.h"
#include "prove/translate/translator.h"

namespace cgt::prove {
namespace {

/// The arguments of one call.
struct Arguments {
  Translator& translator;
  Scope& scope;
  std::span<const NodeId> nodes;

  Terms& terms() const { return translator.terms(); }
  Symbolic value(std::size_t index) const { return translator.evaluate(scope, nodes[index]); }
  Term game(std::size_t index = 0) const { return translator.to_form(value(index)); }
  Term number(std::size_t index = 0) const { return translator.to_number(value(index)); }

  /// Those of a lone collection or comprehension, or else the arguments, each as `convert` makes it.
  template <typename Convert>
  std::vector<Family> members(bool takes_several, const Convert& convert) const {
    std::vector<Member> all = translator.members_of_items(scope, nodes);
    if (nodes.size() == 1 && !Item(scope.tree, nodes[0]).has_cases()) {
      const Symbolic lone = all[0].value;
      if (!takes_several || !lone.term.exists() || lone.guise != Symbolic::Guise::game)
        all = translator.members_of(lone);
    }
    std::vector<Family> families;
    for (const Member& member : all) {
      const Translator::Assuming assuming(translator, member.family(member.guard).condition());
      families.push_back(member.family(convert(member.value)));
    }
    return families;
  }

  /// Plain numbers, of which there are only so many.
  std::vector<Family> few_numbers(bool are_natural) const {
    std::vector<Family> families = members(true, [&](const Symbolic& member) {
      if (!member.is(Symbolic::Type::number)) translator.give_up("a collection of games here");
      return are_natural ? translator.to_natural(member) : member.term;
    });
    if (!std::ranges::all_of(families, [](const Family& family) { return family.binders.empty(); })) {
      translator.give_up("a collection of unknown length here");
    }
    return families;
  }
};

Symbolic a_truth(Term term) { return Symbolic::of_truth(term); }
Symbolic a_number(Term term) { return Symbolic::of_number(term); }
Symbolic a_value(Term game) { return Symbolic::of_game(plain(game)); }

Symbolic set_of_options(const Arguments& call, Player player) {
  Symbolic set;
  set.type = Symbolic::Type::set;
  const Term form = call.translator.to_form(call.translator.evaluate_terms(call.scope, call.nodes[0]));
  for (Family& option : options_of(form, player)) {
    // An option of a plain number is one too.
    const Sum sum(option.member);
    const bool is_number = option.member.is(Kind::plain) && option.member[0] == number_game(sum.number);
    set.members.push_back(
        {is_number ? a_number(sum.number) : Symbolic::of_game(option.member), option.guard, option.binders});
  }
  return set;
}

Symbolic union_of(const Arguments& call) {
  Symbolic set;
  set.type = Symbolic::Type::set;
  for (std::size_t i = 0; i < call.nodes.size(); ++i) {
    std::ranges::move(call.translator.members_of(call.value(i)), std::back_inserter(set.members));
  }
  return set;
}

Term any_is(const Arguments& call, bool sought) {
  const auto is_it = [&](const Symbolic& member) {
    const Term truth = call.translator.to_truth(member);
    return sought ? truth : !truth;
  };
  return some(collect(call.terms(), call.members(false, is_it)));
}

Symbolic extreme(const Arguments& call, int sign) {
  Term best = call.terms().number(0);
  Term has_one = call.terms().truth(false);
  for (const Family& family : call.few_numbers(false)) {
    best = choice(family.guard && (!has_one || family.member * sign >= best * sign), family.member, best);
    has_one = has_one || family.guard;
  }
  call.translator.require(has_one, "the collection has a member");
  return a_number(best);
}

Symbolic total(const Arguments& call) {
  const NodeId only = call.nodes[0];
  // A set has each form once, which a comprehension's members cannot tell.
  if (!Item(call.scope.tree, only).has_cases() && !call.value(0).is(Symbolic::Type::list)) {
    call.translator.give_up("the sum of a set");
  }
  std::vector<Symbolic> summands{a_number(call.terms().number(0))};
  const auto to_summand = [&](const Symbolic& member) {
    return member.is(Symbolic::Type::number) ? member.term : call.translator.to_form(member);
  };
  for (const Family& family : call.members(false, to_summand)) {
    const bool is_game = family.member->sort == Sort::game;
    const Term nothing = is_game ? call.terms().known(Form()) : call.terms().number(0);
    const Term summand = choice(family.guard, family.member, nothing);
    const Term all = family.binders.empty() ? summand : call.translator.rulesets().series(summand, family.binders);
    summands.push_back(is_game ? Symbolic::of_game(all) : a_number(all));
  }
  return call.translator.add_up(summands, false);
}

/// The mex rule: it is the Grundy value of the game with those nimbers as options.
Symbolic least_excluded(const Arguments& call) {
  Terms& terms = call.terms();
  const Term numbers =
      collect(terms, call.members(true, [&](const Symbolic& each) { return call.translator.to_natural(each); }));
  const std::vector<Family> families = families_of(numbers);
  if (!std::ranges::all_of(families, [](const Family& family) { return family.binders.empty(); })) {
    const Term nimbers = map_members(numbers, nimber);
    return a_number(grundy(braces(nimbers, nimbers)));
  }
  Term least = terms.number(families.size());
  for (std::size_t n = families.size(); n-- > 0;) {
    Term is_there = terms.truth(false);
    for (const Family& family : families) is_there = is_there || (family.guard && equal(family.member, n));
    least = choice(is_there, least, terms.number(n));
  }
  return a_number(least);
}

Symbolic nim_total(const Arguments& call) {
  const bool is_lone = call.nodes.size() == 1 && !Item(call.scope.tree, call.nodes[0]).has_cases();
  if (is_lone && call.value(0).is(Symbolic::Type::set)) call.translator.give_up("the nim-sum of a set");
  std::vector<Term> operands;
  for (const Family& family : call.few_numbers(true))
    operands.push_back(choice(family.guard, family.member, call.terms().number(0)));
  return a_number(nim_sum(call.terms(), operands));
}

Symbolic grundy_value(const Arguments& call) {
  const Term game = call.game();
  call.translator.require(is_nimber(game), "this game equals a nimber");
  return a_number(grundy(game));
}

Symbolic congruent(const Arguments& call) {
  const Term a = call.translator.to_integer(call.value(0));
  const Term difference = a - call.translator.to_integer(call.value(1));
  const Term modulus = call.translator.to_integer(call.value(2));
  call.translator.require(modulus > 0, "the modulus is positive");
  return a_truth(equal(modulo(difference, modulus), 0));
}

Symbolic wall(const Arguments& call, Player player) {
  const Term game = call.game();
  const Term t = call.translator.to_dyadic(call.value(1));
  call.translator.require(t >= 0, "the height is at least 0");
  return a_number(player == Player::left ? left_wall(game, t) : right_wall(game, t));
}

/// Only for a game whose answer can be read off.
Sum leaf_of(const Arguments& call, const char* what) {
  Sum sum(call.game());
  if (!sum.parts.empty()) call.translator.give_up(what);
  return sum;
}

Symbolic weight_in_ups(const Arguments& call) {
  const Sum sum = leaf_of(call, "`atomic_weight` of more than ups and stars");
  call.translator.require(equal(sum.number, 0), "this game is all-small");
  return a_number(sum.ups);
}

Symbolic day_of_birth(const Arguments& call) {
  const char* what = "`birthday` of more than an integer or a nimber";
  const Sum sum = leaf_of(call, what);
  if (sum.number->sort != Sort::integer || constant_of(sum.ups) != 0) call.translator.give_up(what);
  return a_number(absolute(sum.number) + nim_sum(call.terms(), sum.stars));
}

Symbolic plainly_impartial(const Arguments& call) {
  if (!is_impartial(call.game())) call.translator.give_up("`is_impartial` of a game that is not plainly so");
  return a_truth(call.terms().truth(true));
}

Symbolic length(const Arguments& call) {
  const Symbolic collection = call.value(0);
  Term count = call.terms().number(0);
  for (const Symbolic::Run& run : collection.runs) count = count + run.length;
  if (collection.is(Symbolic::Type::string)) return a_number(count);
  if (!collection.is(Symbolic::Type::list)) call.translator.give_up("`len` of a set");
  for (const Member& member : call.translator.members_of(collection)) {
    const Term one = choice(member.guard, call.terms().number(1), call.terms().number(0));
    count = count + (member.binders.empty() ? one : call.translator.rulesets().series(one, member.binders));
  }
  return a_number(count);
}

Term has_equal_stops(Term game) { return equal(left_stop(game), right_stop(game)); }

Term is_a_switch(Term game) {
  const Term a = left_stop(game);
  const Term b = right_stop(game);
  const auto one = [](Term x) { return collect(x.terms(), {only(number_game(x))}); };
  return a > b && equal_games(game, braces(one(a), one(b)));
}

Term is_an_integer(const Arguments& call) {
  const Symbolic value = call.value(0);
  if (value.is(Symbolic::Type::number)) return is_whole(value.term);
  const Term game = call.translator.to_form(value);
  return is_number(game) && is_whole(right_stop(game));
}

struct Entry {
  std::string_view name;
  Symbolic (*translate)(const Arguments&);
};

using Call = const Arguments&;

constexpr Entry entries[] = {
    {"left", [](Call call) { return set_of_options(call, Player::left); }},
    {"right", [](Call call) { return set_of_options(call, Player::right); }},
    {"canonical", [](Call call) { return a_value(call.game()); }},
    {"is_impartial", plainly_impartial},
    {"outcome", [](Call call) { return Symbolic::of(Symbolic::Type::outcome, call.game()); }},
    {"birthday", day_of_birth},
    {"is_number", [](Call call) { return a_truth(is_number(call.game())); }},
    {"is_integer", [](Call call) { return a_truth(is_an_integer(call)); }},
    {"is_nimber", [](Call call) { return a_truth(is_nimber(call.game())); }},
    {"is_switch", [](Call call) { return a_truth(is_a_switch(call.game())); }},
    {"is_hot",
     [](Call call) {
       const Term game = call.game();
       return a_truth(left_stop(game) > right_stop(game));
     }},
    {"is_numberish", [](Call call) { return a_truth(has_equal_stops(call.game())); }},
    {"is_infinitesimal",
     [](Call call) {
       const Term game = call.game();
       return a_truth(equal(left_stop(game), 0) && equal(right_stop(game), 0));
     }},
    {"left_stop", [](Call call) { return a_number(left_stop(call.game())); }},
    {"right_stop", [](Call call) { return a_number(right_stop(call.game())); }},
    {"mean", [](Call call) { return a_number(mean(call.game())); }},
    {"temperature", [](Call call) { return a_number(temperature(call.game())); }},
    {"left_wall", [](Call call) { return wall(call, Player::left); }},
    {"right_wall", [](Call call) { return wall(call, Player::right); }},
    {"tiny", [](Call call) { return a_value(tiny_game(call.game())); }},
    {"miny", [](Call call) { return a_value(opposite(tiny_game(call.game()))); }},
    {"atomic_weight", weight_in_ups},
    {"grundy", grundy_value},
    {"mex", least_excluded},
    {"xor", nim_total},
    {"floor", [](Call call) { return a_number(floor(call.number())); }},
    {"ceil", [](Call call) { return a_number(-floor(-call.number())); }},
    {"abs", [](Call call) { return a_number(absolute(call.number())); }},
    {"is_congruent", congruent},
    {"len", length},
    {"sum", total},
    {"min", [](Call call) { return extreme(call, -1); }},
    {"max", [](Call call) { return extreme(call, 1); }},
    {"any", [](Call call) { return a_truth(any_is(call, true)); }},
    {"all", [](Call call) { return a_truth(!any_is(call, false)); }},
    {"union", union_of},
};

}  // namespace

std::optional<Symbolic> call_builtin(Translator& translator, Scope& scope, std::string_view name,
                                     std::span<const NodeId> arguments) {
  if (arguments.empty()) return std::nullopt;
  const Entry* entry = std::ranges::find(entries, name, &Entry::name);
  if (entry != std::end(entries)) return entry->translate({translator, scope, arguments});
  if (!Rulesets::knows(name)) return std::nullopt;
  std::vector<Symbolic> values;
  for (const NodeId argument : arguments) values.push_back(translator.evaluate(scope, argument));
  return translator.rulesets().position(name, values);
}

}  // namespace cgt::prove
