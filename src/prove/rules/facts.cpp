// The agenda: which rule is applied to which term, and in which round.

#include "prove/rules/facts.h"

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

bool is_about_a_sum(Term term) { return !term->arguments.empty() && term[0].is(Kind::sum); }

void describe_number(Facts& facts, Term term) {
  switch (term->kind) {
    case Kind::has_right:
    case Kind::right_option:
      return describe_number_option(facts, term[0]);
    case Kind::power:
      return describe_power(facts, term);
    case Kind::product:
      return describe_product(facts, term);
    case Kind::floor:
      return describe_floor(facts, term);
    case Kind::inverse:
      return describe_inverse(facts, term);
    case Kind::nim_sum:
      // Most long nim-sums come from moves that a proof has no use for, and each brings all its shorter ones.
      if (term->arguments.size() <= 2 || facts.round() == 0) return describe_nim_sum(facts, term);
      return facts.in_next_round([&facts, term] { describe_nim_sum(facts, term); });
    case Kind::height:
      return facts.state(Rule::option, term >= 0);
    case Kind::grundy:
      return facts.state(Rule::grundy, term >= 0, When::later);
    case Kind::temperature:
      return facts.state(Rule::thermograph, term >= 0, When::later);
    case Kind::call:
      if (term->function->is_natural) facts.state(Rule::definition, term >= 0, When::later);
      return;
    default:
      return;
  }
}

void unfold(Facts& facts, Term term, Need need) {
  switch (term->kind) {
    case Kind::at_least_zero:
      return unfold_comparison(facts, term, need);
    case Kind::is_number:
      return unfold_is_number(facts, term, need);
    case Kind::slants:
      return unfold_slants(facts, term, need);
    case Kind::some:
      return unfold_some(facts, term, need);
    case Kind::call:
      return unfold_call(facts, term, need);
    case Kind::right_stop:
      return describe_stop(facts, term);
    case Kind::mean:
      return describe_mean(facts, term);
    case Kind::temperature:
      return describe_temperature(facts, term);
    case Kind::right_wall:
      return describe_wall(facts, term);
    case Kind::grundy:
      return describe_grundy(facts, term);
    case Kind::identical:
      return facts.state_given(Rule::option, implies(term, equal_games(term[0], term[1])), When::now);
    default:
      return;
  }
}

}  // namespace

void Facts::Feed::add(Term term) {
  if (!known_.insert(term).second) return;
  members_.push_back(term);
  // A listener may add another, which is then told by `listen`.
  for (std::size_t i = 0, count = listeners_.size(); i < count; ++i) listeners_[i](term);
}

void Facts::Feed::listen(std::function<void(Term)> listener) {
  const auto& kept = listeners_.emplace_back(std::move(listener));
  for (std::size_t i = 0, count = members_.size(); i < count; ++i) kept(members_[i]);
}

Facts::Facts(Term assumption, std::vector<Schema> schemas, bool may_cite_theorems)
    : assumption_(assumption), may_cite_theorems_(may_cite_theorems), schemas_(std::move(schemas)) {
  const auto note_kinds = [&](Term root) {
    walk(root, [&](Term term) { return claim_kinds_.insert(term->kind), true; });
  };
  note_kinds(assumption);
  for (const Term call : subterms(assumption, Kind::call)) {
    if (call->function->body.exists()) note_kinds(call->function->body);
  }
  add_work(1, [this] {
    state_given(Rule::assumption, assumption_, When::now);
    state_first_lemmas(*this);
  });
}

bool Facts::grow(std::size_t most) {
  const std::size_t before = facts_.size();
  while (facts_.size() == before && round_ + 1 < std::ssize(rounds_)) {
    std::deque<std::function<void()>>& work = rounds_[++round_];
    for (; !work.empty() && facts_.size() < most; work.pop_front()) work.front()();
  }
  return facts_.size() > before;
}

void Facts::add_work(int delay, std::function<void()> work) {
  const int round = round_ + delay;
  while (rounds_.size() <= static_cast<std::size_t>(round)) rounds_.emplace_back();
  rounds_[round].push_back(std::move(work));
}

void Facts::schedule(Term term, Need need, Stage stage, int delay) {
  const std::uint64_t key =
      std::uint64_t{term->id} << 3 | static_cast<unsigned>(stage) << 1 | static_cast<unsigned>(need);
  const int round = round_ + delay;
  const auto [entry, is_first] = scheduled_.try_emplace(key, round);
  if (!is_first && entry->second <= round) return;
  entry->second = round;
  add_work(delay, [=, this] {
    if (scheduled_[key] == round) perform(term, need, stage);
  });
}

void Facts::perform(Term term, Need need, Stage stage) {
  if (stage == Stage::describe) return describe_number(*this, term);
  if (stage == Stage::unfold) {
    if (!is_about_a_sum(term) || !rewrite(*this, term, need, true)) unfold(*this, term, need);
    return;
  }
  if (term.is(Kind::is_option)) return describe_option(*this, term);
  std::vector<Term> subjects{term};
  if (is_about_a_sum(term)) {
    for (const Sum::Part& part : Sum(term[0]).parts) subjects.push_back(part.component);
  }
  for (const Term subject : subjects) {
    if (!is_new(Rule::lemma, subject)) continue;
    if (subject.is(Kind::call)) calls_.push_back(subject);
    state_lemmas_about(*this, subject);
  }
  if (is_about_a_sum(term) && rewrite(*this, term, need, false)) return;
  if (!term.is(Kind::at_least_zero)) return;
  relate_comparison(*this, {term, need, false});
  relate_to_stop(*this, term);
}

void Facts::each_atom(Need need, Term truth, const std::function<void(Need, Term)>& visit) {
  std::set<std::pair<Need, std::uint32_t>> seen;
  std::vector<std::pair<Need, Term>> stack{{need, truth}};
  while (!stack.empty()) {
    const auto [wanted, term] = stack.back();
    stack.pop_back();
    if (term.is(Kind::negation)) {
      stack.emplace_back(reversed(wanted), term[0]);
    } else if (term.is(Kind::conjunction)) {
      if (!seen.emplace(wanted, term->id).second) continue;
      for (const Term part : term->arguments) stack.emplace_back(wanted, part);
    } else if (term->kind > Kind::has_right || term.is(Kind::call)) {
      visit(wanted, term);
    }
  }
}

Term Facts::want(Need need, Term truth, When when) {
  each_atom(need, truth, [&](Need wanted, Term atom) {
    schedule(atom, wanted, Stage::look, when == When::later && !atom.is(Kind::is_option) ? 1 : 0);
    schedule(atom, wanted, Stage::unfold, when == When::now ? 0 : 1);
  });
  return truth;
}

void Facts::find_numbers(Term truth, When when) {
  const int urgency = round_ * 2 + static_cast<int>(when);
  walk(truth, [&](Term term) {
    const auto [entry, is_first] = searched_.try_emplace(term, urgency);
    if (is_concrete(term) || term->sort > Sort::rational || (!is_first && entry->second <= urgency)) return false;
    entry->second = urgency;
    if (term.is(Kind::choice)) {
      used(term[0], when);
      shown(term[0], when);
    } else if (term.is(Kind::has_right) ||
               (is_numeric(term) && !term.is(Kind::polynomial) && !term.is(Kind::variable))) {
      schedule(term, Need::use, Stage::describe, 0);
      schedule(term, Need::use, Stage::look, when == When::later ? 1 : 0);
      schedule(term, Need::use, Stage::unfold, when == When::now ? 0 : 1);
    }
    return true;
  });
}

void Facts::state(Rule rule, Term truth, When when, const std::vector<Term>& new_witnesses) {
  if (is_true(truth)) return;
  find_numbers(truth, when);
  if (!stated_.insert(truth).second) return;
  facts_.push_back({rule, truth, new_witnesses});
  for (const Term witness : new_witnesses) {
    if (witness->sort == Sort::integer) add_work(0, [this, witness] { witnesses.add(witness); });
  }
}

void Facts::state_given(Rule rule, Term truth, When when) {
  give(truth, when);
  state(rule, truth, when);
}

void Facts::give(Term truth, When when) {
  used(truth, when);
  each_atom(Need::use, truth, [&](Need need, Term atom) {
    if (atom.is(Kind::at_least_zero)) add_work(0, [=, this] { relate_comparison(*this, {atom, need, true}); });
  });
}

}  // namespace cgt::prove
