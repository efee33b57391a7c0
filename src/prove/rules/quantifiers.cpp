// "For some" is used through a fresh variable, and "for all" at chosen values. Any choice is sound.

#include <algorithm>

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_values = 16;

using Visit = std::function<void(const Family&)>;

void add_new(std::vector<Term>& terms, Term term) {
  if (std::ranges::find(terms, term) == terms.end()) terms.push_back(term);
}

/// The integers by which the games and numbers in a term are indexed. It stays out of comprehensions.
std::vector<Term> indexes_in(Term root) {
  std::vector<Term> found;
  walk(root, [&](Term term) {
    if (term.is(Kind::call) || term.is(Kind::star) || term.is(Kind::power) || term.is(Kind::sum) ||
        term.is(Kind::nim_sum)) {
      for (const Term argument : term->arguments) {
        if (argument->sort == Sort::integer && !is_concrete(argument)) add_new(found, argument);
      }
    }
    return !term.is(Kind::family) || term->arguments.size() == 2;
  });
  return found;
}

/// The k for which `index` comes to `target`, if it is linear in k.
Term solved(Term index, Term k, Term target) {
  const Rational coefficient = Linear(index).coefficient(k);
  if (coefficient.is_zero()) return {};
  const Term found = floor((target - index) * coefficient.reciprocal() + k);
  return occurs(k, found) ? Term() : found;
}

/// The ends of the range, and of what the guard leaves of it.
std::vector<Term> ends_of(const Family& family) {
  const Term binder = family.binders.front();
  std::vector<Term> ends{binder[1]};
  add_new(ends, binder[2]);
  for (const Term part : conjuncts(family.member->sort == Sort::truth ? family.guard && family.member : family.guard)) {
    const Term atom = part.is(Kind::negation) ? part[0] : part;
    if (!atom.is(Kind::nonnegative) && !atom.is(Kind::zero)) continue;
    const Term edge = solved(atom[0], binder[0], binder.terms().number(0));
    if (!edge.exists()) continue;
    for (const int step : {0, -1, 1}) add_new(ends, edge + step);
  }
  return ends;
}

/// Those that make the member look like something in the context.
std::vector<Term> likely_integers(Facts& facts, const Family& family, Term context) {
  const Term k = family.binders.front()[0];
  std::vector<Term> values = ends_of(family);
  std::vector<Term> targets = indexes_in(context);
  if (context.is(Kind::at_least_zero) && !Sum(context[0]).stars.empty()) {
    const std::vector<Term> stars = Sum(family.member).stars;
    std::vector<Term> others;
    std::ranges::copy_if(stars, std::back_inserter(others), [&](Term star) { return !occurs(k, star); });
    add_new(targets, others.size() == 1 ? others[0] : nim_sum(facts.terms(), others));
  }
  for (const Term index : indexes_in(family.member)) {
    for (const Term target : targets) {
      const Term found = solved(index, k, target);
      if (found.exists() && !is_false(specialise(family, found).guard)) add_new(values, found);
    }
  }
  for (const Term witness : facts.witnesses.members()) {
    if (occurs(witness, context)) add_new(values, witness);
  }
  // Where the claim divides by d, a step of d is often the best.
  for (const Term rounded : subterms(facts.assumption(), Kind::floor)) {
    const Integer step = Linear(rounded[0]).parts[0].second.denominator();
    add_new(values, facts.terms().number(step));
  }
  return values;
}

std::vector<Term> further_integers(Facts& facts, const Family& family, Term context) {
  const Term binder = family.binders.front();
  std::vector<Term> values{binder[1] + 1, binder[2] - 1, floor((binder[1] + binder[2]) * Rational(1, 2))};
  for (const Term index : indexes_in(context)) add_new(values, index);
  for (const Term rounded : subterms(facts.assumption(), Kind::floor)) {
    if (!stands_alone(rounded)) continue;
    // The remainder, and what is left without it.
    const Rational step = Linear(rounded[0]).parts[0].second.denominator();
    for (const Term near : {(rounded[0] - rounded) * step, rounded * step, rounded}) add_new(values, floor(near));
  }
  for (const Term variable : subterms(facts.assumption(), Kind::variable)) {
    if (variable->sort == Sort::integer) add_new(values, variable);
  }
  return values;
}

void visit_integers(Facts& facts, const Family& family, Term context, const Visit& visit, std::vector<Term> values) {
  if (values.size() > most_values) values.resize(most_values);
  for (const Term value : values) each_instance(facts, specialise(family, value), context, visit);
}

/// All the options that are named at once would multiply from round to round, so those in the context come first.
void visit_options(Facts& facts, const Family& family, Term context, const Visit& visit) {
  const Term binder = family.binders.front();
  const int round = facts.round();
  facts.options.listen([&facts, family, context, visit, binder, round](Term atom) {
    if (atom[1] != binder[1] || atom->tag != binder->tag || !fits(binder[0], atom[0])) return;
    const auto work = [&facts, family, context, visit, atom] {
      each_instance(facts, specialise(family, atom[0]), context, visit);
    };
    if (context.is(Kind::some) || occurs(atom[0], context) || occurs(atom[0], facts.assumption())) return work();
    if (round == 0 && facts.round() <= 1) facts.in_next_round(work);
  });
}

}  // namespace

void Witnessed::add(const Family& family, Term property, When when) {
  const Term way = family.condition() && property;
  ways.push_back(facts.used(way, when));
  facts.find_numbers(way, when);
  for (const Term binder : family.binders) witnesses.push_back(binder[0]);
}

Term Witnessed::truth() const { return any_of(facts.terms(), ways); }

void each_instance(Facts& facts, const Family& family, Term context, const Visit& visit) {
  if (is_false(family.guard)) return;
  if (family.binders.empty()) return visit(family);
  if (family.binders.front().is(Kind::is_option)) return visit_options(facts, family, context, visit);
  visit_integers(facts, family, context, visit, likely_integers(facts, family, context));
  facts.in_next_round([&facts, family, context, visit] {
    visit_integers(facts, family, context, visit, further_integers(facts, family, context));
    if (!context.is(Kind::some) || facts.round() > 1) return;
    facts.witnesses.listen([&facts, family, context, visit](Term witness) {
      if (facts.round() <= 1) each_instance(facts, specialise(family, witness), context, visit);
    });
  });
}

void unfold_some(Facts& facts, Term atom, Need need) {
  Witnessed found(facts);
  for (const Family& family : families_of(atom[0])) {
    if (need == Need::use) {
      found.add(family, family.member, When::now);
      facts.give(family.member, When::now);
      continue;
    }
    // Its instances may bring witnesses, and those more instances, so they are unfolded a round later.
    each_instance(facts, family, atom, [&facts, atom](const Family& instance) {
      const Term holds = instance.guard && instance.member;
      facts.give(!holds, When::unfold_later);
      facts.state(Rule::quantifier, implies(holds, atom), When::unfold_later);
    });
  }
  if (need == Need::use) facts.state(Rule::quantifier, implies(atom, found.truth()), When::now, found.witnesses);
}

}  // namespace cgt::prove
