// What holds for all values holds for any that are of the right sort.

#include <algorithm>

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_assignments = 64;

void state_case(Facts& facts, const Schema& schema, Term guard, Term conclusion, const Substitution& values,
                When when) {
  const Term condition = guard && substitute(schema.condition, values);
  if (is_false(condition)) return;
  facts.shown(condition, when == When::later ? When::later : When::unfold_later);
  facts.give(conclusion, when);
  facts.state(Rule::lemma, implies(condition, conclusion), when);
  facts.note_use(schema);
}

void state_case(Facts& facts, const Schema& schema, const Substitution& values, When when) {
  state_case(facts, schema, facts.terms().truth(true), substitute(schema.conclusion, values), values, when);
}

void at_claim_variables(Facts& facts, const Schema& schema) {
  const std::vector<Term> claims = subterms(facts.assumption(), Kind::variable);
  std::vector<Substitution> assignments(1);
  for (const Term variable : schema.variables) {
    std::vector<Substitution> longer;
    for (const Substitution& assignment : assignments) {
      for (const Term candidate : claims) {
        const bool is_number_for_game = variable->sort == Sort::game && is_numeric(candidate);
        const Term value = is_number_for_game ? plain(number_game(candidate)) : candidate;
        if (longer.size() < most_assignments && fits(variable, value))
          longer.emplace_back(assignment)[variable] = value;
      }
    }
    assignments = std::move(longer);
  }
  for (const Substitution& assignment : assignments) state_case(facts, schema, assignment, When::later);
}

/// One integer nearer to 0, or one game replaced by an option.
void at_smaller_cases(Facts& facts, const Schema& schema) {
  const bool has_calls = std::ranges::any_of(schema.triggers, [](Term trigger) { return trigger.is(Kind::call); });
  const auto state_at = [&facts, &schema, has_calls](Term variable, Term smaller) {
    Substitution values = schema.usual;
    values[variable] = smaller;
    if (!has_calls) return state_case(facts, schema, values, When::later);
    facts.in_next_round([&facts, &schema, values] { state_case(facts, schema, values, When::later); });
  };
  for (const Term variable : schema.variables) {
    const Term usual = schema.usual.at(variable);
    if (variable->sort == Sort::integer) {
      state_at(variable, usual - 1);
      state_at(variable, usual + 1);
    } else if (variable->sort == Sort::game) {
      facts.options.listen([variable, usual, state_at](Term option) {
        if (option[1] == usual && fits(variable, option[0])) state_at(variable, option[0]);
      });
    }
  }
}

}  // namespace

void state_lemmas_about(Facts& facts, Term term) {
  for (const Schema& schema : facts.schemas()) {
    if (!term.is(Kind::call) && !schema.is_insistent) continue;
    for (const Term trigger : schema.triggers) {
      const auto rewrites = [&](const Schema::Equation& equation) { return equation.component == trigger; };
      const bool is_equation =
          conjuncts(schema.conclusion).size() <= 2 && std::ranges::any_of(schema.equations, rewrites);
      const std::optional<Match> found = is_equation ? std::nullopt : match(schema, trigger, term);
      if (!found) continue;
      // Under the guard, the two calls have equal arguments.
      Substitution values = found->values;
      values[trigger] = term;
      state_case(facts, schema, found->guard, substitute(schema.conclusion, values), found->values, When::later);
    }
  }
}

void state_first_lemmas(Facts& facts) {
  for (const Schema& schema : facts.schemas()) {
    if (schema.source == Schema::Source::induction || schema.source == Schema::Source::theorem) {
      at_smaller_cases(facts, schema);
    } else if (schema.variables.empty()) {
      state_case(facts, schema, {}, When::unfold_later);
    } else if (schema.is_insistent) {
      at_claim_variables(facts, schema);
    }
  }
}

}  // namespace cgt::prove
