#include "verdict/proofs/knowledge.h"

#include <algorithm>
#include <utility>

namespace cgt::proofs {
namespace {

using Kind = Formula::Kind;

constexpr int most_nested_cases = 2;
constexpr std::size_t most_choices_split = 8;
constexpr std::size_t most_remainders = 500;

Integer weight_of(const Term& term) {
  Integer weight;
  for (const auto& [atom, count] : term.parts) weight += abs(count);
  return weight;
}

}  // namespace

void Knowledge::assume(const Formula& fact) {
  mention(fact);
  learn(fact);
}

bool Knowledge::entails(const Formula& goal) {
  if (goal.is(true)) return true;
  mention(goal);
  return shows(goal);
}

void Knowledge::mention(const Formula& formula) {
  const std::size_t before = atoms_.size();
  formula.collect(*terms_, atoms_);
  is_closed_ = is_closed_ && atoms_.size() == before;
}

void Knowledge::learn(const Formula& fact) {
  if (fact.kind == Kind::all) {
    for (const Formula& part : fact.parts) learn(part);
  } else if (fact.kind == Kind::any) {
    choices_.push_back(fact);
  } else {
    (fact.kind == Kind::at_least_zero ? at_least_zero_ : not_at_least_zero_).insert(fact.term);
    is_closed_ = false;
  }
}

/// Whether it is known as arithmetic would have it: as a number, a nimber, a literal, or a list of such.
bool Knowledge::is_settled(const Term& term) const {
  const Term known = equations_.reduced(term);
  const std::optional<AtomId> id = known.atom();
  if (!id) return known.parts.empty();
  const Atom& atom = (*terms_)[*id];
  const auto is_settled_member = [&](const Term& member) { return is_settled(member); };
  return atom.kind <= Atom::Kind::nimber ||
         (atom.kind == Atom::Kind::list && std::ranges::all_of(atom.left, is_settled_member));
}

void Knowledge::put_equals_for_equals() {
  const auto reduce = [&](std::set<Term>& facts) {
    for (const Term& fact : std::exchange(facts, {})) facts.insert(equations_.reduced(fact));
  };
  while (!std::exchange(is_closed_, true)) {
    const auto equate = [&](Term difference) { is_closed_ = !equations_.add(std::move(difference)) && is_closed_; };
    reduce(at_least_zero_);
    reduce(not_at_least_zero_);
    for (const Term& fact : at_least_zero_) {
      terms_->calc().poll();
      if (at_least_zero_.contains(equations_.reduced(-fact))) equate(fact);
    }
    std::map<Atom::Key, AtomId> seen;
    for (const AtomId id : atoms_) {
      terms_->calc().poll();
      if ((*terms_)[id].kind < Atom::Kind::braces) continue;
      Atom atom = (*terms_)[id];
      for (Term& part : atom.left) part = equations_.reduced(std::move(part));
      for (Term& part : atom.right) part = equations_.reduced(std::move(part));
      if (const auto [twin, is_new] = seen.emplace(atom.key(), id); !is_new)
        equate(Term::of(id) - Term::of(twin->second));
      if (atom.kind == Atom::Kind::computed &&
          std::ranges::all_of(atom.left, [&](const Term& t) { return is_settled(t); })) {
        equate(Term::of(id) - terms_->of(atom.value));
      }
    }
  }
}

/// Strikes out the alternatives that are known to be false, and learns any that is left alone.
void Knowledge::settle_choices() {
  for (bool has_learnt = true; std::exchange(has_learnt, false);) {
    for (Formula& choice : std::exchange(choices_, {})) {
      if (shows_directly(choice)) continue;
      std::erase_if(choice.parts, [&](const Formula& part) { return shows_directly(!part); });
      is_contradicted_ = is_contradicted_ || choice.parts.empty();
      has_learnt = has_learnt || choice.parts.size() == 1;
      if (!choice.parts.empty()) learn(choice.parts.size() == 1 ? choice.parts[0] : choice);
    }
  }
}

/// Whether the goal is a sum of facts, each at least 0, and a number that is at least 0, or `strictly` more.
bool Knowledge::is_sum_of_facts(const Term& goal, bool strictly, const Term* supposed) const {
  std::set<Term> seen;
  std::multimap<Integer, const Term*> lightest;
  const auto is_done = [&](Term rest) {
    rest = equations_.reduced(std::move(rest));
    if (rest.parts.empty()) return rest.number.sign() >= (strictly ? 1 : 0);
    if (const auto [place, is_new] = seen.insert(std::move(rest)); is_new) lightest.emplace(weight_of(*place), &*place);
    return false;
  };
  if (is_done(goal)) return true;
  while (!lightest.empty() && seen.size() < most_remainders) {
    const Term& rest = *lightest.extract(lightest.begin()).mapped();
    // Some fact has to take away the greatest atom.
    const auto finishes = [&, wanted = *rest.parts.rbegin()](const Term& fact) {
      terms_->calc().poll();
      const auto part = fact.parts.find(wanted.first);
      if (part == fact.parts.end()) return false;
      if (part->second.sign() != wanted.second.sign() && !equations_.wraps(wanted.first)) return false;
      const Integer most = floor_div(wanted.second, part->second);
      return is_done(rest - fact) || (most > 1 && is_done(Term(rest).add(fact, -most)));
    };
    if ((supposed != nullptr && finishes(*supposed)) || std::ranges::any_of(at_least_zero_, finishes)) return true;
  }
  return false;
}

bool Knowledge::shows_directly(const Formula& goal) {
  const auto shows_part = [&](const Formula& part) { return shows_directly(part); };
  if (goal.kind == Kind::all) return std::ranges::all_of(goal.parts, shows_part);
  if (goal.kind == Kind::any) return std::ranges::any_of(goal.parts, shows_part);
  put_equals_for_equals();
  const Term term = equations_.reduced(goal.term);
  if (goal.kind == Kind::at_least_zero) return is_sum_of_facts(term, false);
  const auto would_follow = [&](const Term& denied) { return is_sum_of_facts(denied, false, &term); };
  return not_at_least_zero_.contains(term) || is_sum_of_facts(-term, true) ||
         std::ranges::any_of(not_at_least_zero_, would_follow);
}

bool Knowledge::is_absurd() {
  put_equals_for_equals();
  return is_contradicted_ || equations_.are_absurd() ||
         std::ranges::any_of(not_at_least_zero_, [&](const Term& denied) { return is_sum_of_facts(denied, false); }) ||
         std::ranges::any_of(at_least_zero_, [&](const Term& fact) { return is_sum_of_facts(-fact, true); });
}

bool Knowledge::shows(const Formula& goal) {
  if (shows_directly(goal)) return true;
  if (goal.kind == Kind::all) {
    return std::ranges::all_of(goal.parts, [&](const Formula& part) { return shows(part); });
  }
  Knowledge otherwise = *this;
  otherwise.learn(!goal);
  return otherwise.is_absurd_by_cases(most_nested_cases);
}

bool Knowledge::is_absurd_by_cases(int splits) {
  settle_choices();
  if (is_absurd()) return true;
  // The latest choices come from the goal, or from the steps nearest to it.
  for (std::size_t back = 1; splits > 0 && back <= std::min(choices_.size(), most_choices_split); ++back) {
    const auto is_impossible = [&](const Formula& alternative) {
      Knowledge branch = *this;
      branch.learn(alternative);
      return branch.is_absurd_by_cases(splits - 1);
    };
    if (std::ranges::all_of(choices_[choices_.size() - back].parts, is_impossible)) return true;
  }
  return false;
}

}  // namespace cgt::proofs
