#include "fact_audit.h"

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/format.h"
#include "eval/coerce.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::test {
namespace {

using prove::Kind;
using prove::Rule;
using prove::Sort;
using prove::Term;

constexpr std::size_t facts_of_a_rule = 8;
constexpr int points_for_a_fact = 10;
constexpr int longest_search = 40;

Domain domain_of_variable(Term variable) {
  if (variable->sort != Sort::game) return variable->sort == Sort::integer ? Domain::integers : Domain::numbers;
  const auto games = static_cast<prove::GameClass>(variable->tag);
  return games == prove::GameClass::any         ? Domain::games
         : games == prove::GameClass::impartial ? Domain::impartial_games
                                                : Domain::all_small_games;
}

/// All the values that the conjuncts leave for a witness. Nothing if they do not say yet, or leave too many.
std::optional<std::vector<Term>> candidates_for(Term witness, const std::vector<Term>& conjuncts) {
  std::optional<Rational> least;
  std::optional<Rational> beyond;
  std::vector<Term> found;
  for (const Term part : conjuncts) {
    if (part.is(Kind::is_option) && part[0] == witness && part[1].is(Kind::known)) {
      for (const prove::Family& option : options_of(part[1], static_cast<Player>(part->tag))) {
        found.push_back(option.member);
      }
      return found;
    }
    const Term atom = part.is(Kind::negation) ? part[0] : part;
    if (!atom.is(Kind::nonnegative) || witness->sort != Sort::integer) continue;
    if (const auto bound = constant_of(witness - atom[0])) (atom == part ? least : beyond) = bound;
  }
  if (!least || !beyond || *beyond - *least > Rational(longest_search)) return std::nullopt;
  for (Rational k = *least; k < *beyond; k += 1) found.push_back(witness.terms().number(k));
  return found;
}

/// Whether the truth surely fails, whatever values its variables are given.
bool is_unsatisfiable(Term truth) {
  if (truth.is(Kind::truth)) return is_false(truth);
  if (truth.is(Kind::negation) && truth[0].is(Kind::conjunction)) {
    return std::ranges::all_of(truth[0]->arguments, [](Term denied) { return is_unsatisfiable(!denied); });
  }
  for (const Term witness : subterms(truth, Kind::variable)) {
    if (const auto values = candidates_for(witness, conjuncts(truth))) {
      return std::ranges::all_of(*values, [&](Term k) { return is_unsatisfiable(substitute(truth, {{witness, k}})); });
    }
  }
  return false;
}

/// The hypothesis of an induction is true only if the claim is.
bool assumes_the_claim(const prove::Facts& facts) {
  return std::ranges::any_of(facts.schemas(), [](const prove::Schema& schema) {
    return schema.source == prove::Schema::Source::induction || schema.source == prove::Schema::Source::theorem;
  });
}

}  // namespace

Term term_for(Term variable, const Value& value) {
  prove::Terms& terms = variable.terms();
  return variable->sort == Sort::game ? terms.known(to_form(terms.calculator(), value)) : terms.number(value.number());
}

void FactAudit::audit(const prove::Facts& facts) {
  std::map<Rule, std::vector<const prove::Fact*>> unseen;
  for (const prove::Fact& fact : facts.all()) {
    if (fact.rule == Rule::assumption || (fact.rule == Rule::lemma && assumes_the_claim(facts))) continue;
    if (seen_.insert(fact.truth).second) unseen[fact.rule].push_back(&fact);
  }
  for (auto& [rule, some] : unseen) {
    for (std::size_t i = 0; i < std::min(some.size(), facts_of_a_rule); ++i) {
      std::swap(some[i], some[i + dice_.below(some.size() - i)]);
      audit(facts, *some[i]);
    }
  }
}

void FactAudit::audit(const prove::Facts& facts, const prove::Fact& fact) {
  for (int i = 0; i < points_for_a_fact; ++i) {
    try {
      const prove::Substitution values = values_for(facts, fact);
      const Term truth = substitute(fact.truth, values);
      if (is_true(truth)) ++tally_[fact.rule];
      if (!is_unsatisfiable(truth)) continue;
      std::string fault = formatted("rule {} stated {}\nat", static_cast<int>(fact.rule), dump(fact.truth));
      for (const auto& [variable, value] : values) fault += formatted(" {} = {}", dump(variable), dump(value));
      return faults_.push_back(fault);
    } catch (const LimitError&) {
      // Another point may be smaller.
    }
  }
}

prove::Substitution FactAudit::values_for(const prove::Facts& facts, const prove::Fact& fact) {
  std::vector<Term> variables = subterms(fact.truth, Kind::variable);
  std::erase_if(variables, [&](Term variable) { return std::ranges::count(fact.witnesses, variable) > 0; });
  std::ranges::sort(variables, Term::Older());
  prove::Substitution values;
  std::vector<Value> earlier;
  for (const Term variable : variables) {
    earlier.push_back(points_.member_of(domain_of_variable(variable), earlier));
    values[variable] = term_for(variable, earlier.back());
    // What is said of an option is idle unless the variable is one.
    for (const Term atom : facts.options.members()) {
      if (atom[0] != variable || dice_.one_in(8)) continue;
      const Term game = substitute(atom[1], values);
      const auto options =
          game.is(Kind::known) ? options_of(game, static_cast<Player>(atom->tag)) : std::vector<prove::Family>();
      if (!options.empty()) values[variable] = dice_.one_of(options).member;
    }
  }
  return values;
}

}  // namespace cgt::test
