#include "prove/strategy/induction.h"

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

constexpr int first_cases = 12;

}  // namespace

std::optional<Rational> lower_bound(Term variable, Term condition) {
  std::optional<Rational> best;
  for (const Term part : conjuncts(condition)) {
    if (!part.is(Kind::nonnegative)) continue;
    const std::optional<Rational> least = constant_of(variable - part[0]);
    if (least && (!best || *least > *best)) best = least;
  }
  return best;
}

std::vector<Term> inductive_variables(const std::vector<Term>& variables) {
  std::vector<Term> sized;
  std::ranges::copy_if(variables, std::back_inserter(sized),
                       [](Term variable) { return variable->sort == Sort::integer || variable->sort == Sort::game; });
  return sized;
}

Schema hypothesis(Schema::Source source, const Statement& statement, const std::vector<Term>& measured, Term range) {
  Schema schema(source, 0, statement.variables, statement.condition, statement.conclusion);
  // How far the measured variables are above their bounds.
  Term measure = range.terms().number(0);
  for (const Term variable : measured) {
    const std::optional<Rational> least = variable->sort == Sort::game ? std::nullopt : lower_bound(variable, range);
    measure = measure + (variable->sort == Sort::game ? height(variable)
                         : least                      ? variable - *least
                                                      : absolute(variable));
  }
  Substitution renamed;
  for (const Term variable : schema.variables) renamed[schema.usual.at(variable)] = variable;
  const Term smaller = substitute(measure, renamed);
  schema.restrict(smaller < measure && smaller >= 0);
  return schema;
}

Term beyond_first_cases(const Statement& statement) {
  Terms& terms = statement.condition.terms();
  if (statement.variables.size() != 1 || statement.variables[0]->sort != Sort::integer) return terms.truth(true);
  const Term n = statement.variables[0];
  const Rational first = lower_bound(n, statement.condition).value_or(0);
  const auto holds_at = [&](const Rational& value) {
    const Substitution at{{n, terms.number(value)}};
    return is_false(substitute(statement.condition, at)) || is_true(substitute(statement.conclusion, at));
  };
  int count = 0;
  while (count < first_cases && holds_at(first + count)) ++count;
  return n < first || n >= first + count;
}

}  // namespace cgt::prove
