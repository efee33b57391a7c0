#include "prove/rules/schema.h"

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

/// Proposes values for a schema's variables. It is not trusted: `match` checks what it finds.
class Matcher {
 public:
  explicit Matcher(const Schema& schema) : schema_(schema) {}

  Substitution solve(Term pattern, Term target) {
    pair_up(pattern, target);
    for (std::size_t before = ~std::size_t{0}; before != values_.size();) {
      before = values_.size();
      // Solving may add pairs.
      for (std::size_t i = 0; i < pairs_.size(); ++i) solve_pair(pairs_[i].first, pairs_[i].second);
    }
    return values_;
  }

 private:
  std::vector<Term> unsolved_in(Term pattern) const {
    std::vector<Term> open;
    for (const Term variable : schema_.variables) {
      if (!values_.contains(variable) && occurs(variable, pattern)) open.push_back(variable);
    }
    return open;
  }

  void pair_up(Term pattern, Term target) {
    if (is_numeric(pattern) && is_numeric(target) && pattern->kind != target->kind) {
      pairs_.emplace_back(pattern, target);
    } else if (pattern.is(Kind::variable) || pattern.is(Kind::polynomial)) {
      pairs_.emplace_back(pattern, target);
    } else if (pattern.is(Kind::sum) && target.is(Kind::sum)) {
      pair_sums(pattern, target);
    } else if (pattern->kind == target->kind && pattern->function == target->function &&
               pattern->arguments.size() == target->arguments.size()) {
      for (std::size_t i = 0; i < pattern->arguments.size(); ++i) pair_up(pattern[i], target[i]);
    } else if (pattern->sort == Sort::game && target->sort == Sort::game) {
      pair_sums(value(pattern), value(target));
    }
  }

  void pair_sums(Term pattern, Term target) {
    const Sum first(pattern);
    const Sum second(target);
    const auto is_variable = [](const Sum::Part& part) { return part.component.is(Kind::variable); };
    if (std::ranges::any_of(first.parts, is_variable)) return static_cast<void>(pairs_.emplace_back(pattern, target));
    pair_up(first.number, second.number);
    pair_up(first.ups, second.ups);
    if (first.stars.size() == 1) {
      pair_up(first.stars[0], second.stars.size() == 1 ? second.stars[0] : nim_sum(pattern.terms(), second.stars));
    }
    for (std::size_t i = 0; first.parts.size() == second.parts.size() && i < first.parts.size(); ++i) {
      pair_up(first.parts[i].count, second.parts[i].count);
      if (first.parts[i].component->kind != second.parts[i].component->kind) continue;
      pair_up(first.parts[i].component, second.parts[i].component);
    }
  }

  void solve_pair(Term pattern, Term target) {
    const std::vector<Term> open = unsolved_in(pattern);
    if (open.size() != 1 || !stands_alone(pattern) || !stands_alone(target)) return;
    const Term rest = substitute(pattern, values_);
    const Term found = is_numeric(rest) ? solve_number(rest, target, open[0]) : solve_game(rest, target, open[0]);
    if (found.exists() && !occurs(open[0], found) && fits(open[0], found)) values_[open[0]] = found;
  }

  Term solve_number(Term pattern, Term target, Term variable) {
    for (const auto& [monomial, coefficient] : Linear(pattern).parts) {
      const Term solved = (target - (pattern - monomial * coefficient)) * coefficient.reciprocal();
      if (monomial == variable) return variable->sort == Sort::integer ? floor(solved) : solved;
      if (!monomial.is(Kind::power) || !occurs(variable, monomial)) continue;
      if (const Term exponent = logarithm(solved); exponent.exists())
        return solve_number(monomial[0], exponent, variable);
    }
    return {};
  }

  /// To base 2, if it is plain to see.
  static Term logarithm(Term x) {
    const Linear linear(x);
    const bool is_power =
        linear.parts.size() == 1 && linear.constant.is_zero() && linear.parts[0].first.is(Kind::power);
    if (!is_power && !linear.parts.empty()) return {};
    const Rational scale = is_power ? linear.parts[0].second : linear.constant;
    if (!scale.is_dyadic() || !scale.numerator().is_power_of_two()) return {};
    const Rational shift = Rational(scale.numerator().trailing_zeros()) - scale.exponent();
    return is_power ? linear.parts[0].first[0] + shift : x.terms().number(shift);
  }

  static Term solve_game(Term pattern, Term target, Term variable) {
    if (pattern == variable && !target.is(Kind::sum)) return target;
    if (target->sort != Sort::game) return {};
    for (const auto& [count, component] : Sum(pattern).parts) {
      if (component != variable || !is_concrete(count) || abs(count->numbers[0]) != 1) continue;
      const Term solved = times(count, minus(target, minus(pattern, times(count, variable))));
      const Sum sum(solved);
      const bool is_variable =
          sum.parts.size() == 1 && sum.parts[0].component.is(Kind::variable) && value(sum.parts[0].component) == solved;
      return is_variable ? sum.parts[0].component : plain(solved);
    }
    return {};
  }

  const Schema& schema_;
  std::vector<std::pair<Term, Term>> pairs_;
  Substitution values_;
};

std::vector<Schema::Equation> equations_in(Term conclusion) {
  std::vector<Schema::Equation> equations;
  const std::vector<Term> parts = conjuncts(conclusion);
  for (const Term part : parts) {
    if (!part.is(Kind::at_least_zero)) continue;
    const Term converse = at_least_zero(opposite(part[0]));
    if (converse->id < part->id || std::ranges::find(parts, converse) == parts.end()) continue;
    for (const auto& [count, component] : Sum(part[0]).parts) {
      if (!is_concrete(count) || abs(count->numbers[0]) != 1 || is_concrete(component)) continue;
      if (component.is(Kind::variable)) continue;
      equations.push_back({component, minus(component, times(count, part[0]))});
    }
  }
  return equations;
}

bool can_trigger(Term term) {
  switch (term->kind) {
    case Kind::call:
    case Kind::braces:
    case Kind::ordinal:
    case Kind::power:
    case Kind::floor:
    case Kind::nim_sum:
    case Kind::right_stop:
    case Kind::mean:
    case Kind::temperature:
      return stands_alone(term);
    default:
      return false;
  }
}

}  // namespace

Schema::Schema(Source source, std::size_t place, const std::vector<Term>& old_variables, Term old_condition,
               Term old_conclusion)
    : source(source), place(place) {
  Substitution renamed;
  for (const Term old : old_variables) {
    variables.push_back(renamed[old] = old.terms().variable_like(old));
    usual[variables.back()] = old;
  }
  condition = substitute(old_condition, renamed);
  conclusion = substitute(old_conclusion, renamed);
  equations = equations_in(conclusion);
  walk(conclusion, [&](Term term) {
    if (can_trigger(term)) triggers.push_back(term);
    return true;
  });
}

void Schema::restrict(Term more) { condition = condition && more; }

bool fits(Term variable, Term term) {
  if (variable->sort != Sort::game) return is_numeric(term) && term->sort <= variable->sort;
  if (term->sort != Sort::game || term.is(Kind::sum)) return false;
  const auto games = static_cast<GameClass>(variable->tag);
  if (games == GameClass::any || is_impartial(term)) return true;
  return games == GameClass::all_small && term.is(Kind::variable) && term->tag == variable->tag;
}

std::optional<Match> match(const Schema& schema, Term pattern, Term target) {
  if (pattern->kind != target->kind || pattern->function != target->function) return std::nullopt;
  Match found{Matcher(schema).solve(pattern, target), target.terms().truth(true)};
  for (const Term variable : schema.variables) {
    if (found.values.contains(variable)) continue;
    const auto usual = schema.usual.find(variable);
    if (usual == schema.usual.end()) return std::nullopt;
    found.values[variable] = usual->second;
  }
  if (!pattern.is(Kind::call)) {
    return substitute(pattern, found.values) == target ? std::optional(found) : std::nullopt;
  }
  for (std::size_t i = 0; i < pattern->arguments.size(); ++i) {
    const Term argument = substitute(pattern[i], found.values);
    if (argument == target[i]) continue;
    if (!is_numeric(argument)) return std::nullopt;
    found.guard = found.guard && equal(argument, target[i]);
  }
  return is_false(found.guard) ? std::nullopt : std::optional(found);
}

}  // namespace cgt::prove
