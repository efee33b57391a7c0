// Equals may be put for equals in a sum, since all that is asked of one depends on its value alone.

#include <algorithm>

#include "prove/rules/rules.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

std::size_t count_calls(Term sum) {
  return std::ranges::count_if(Sum(sum).parts, [](const Sum::Part& part) { return part.component.is(Kind::call); });
}

bool has_call(Term term) { return (term->unknowns & TermNode::holds_call) != 0; }

class Rewriter {
 public:
  Rewriter(Facts& facts, Term atom, Need need, bool may_unfold)
      : facts_(facts), atom_(atom), sum_(atom[0]), need_(need), may_unfold_(may_unfold) {}

  bool run() {
    for (const Sum::Part& part : sum_.parts) {
      if (split(part) || by_formula(part)) return true;
    }
    for (const Sum::Part& part : sum_.parts) by_equations(part);
    for (const Sum::Part& part : sum_.parts) by_likeness(part);
    return may_unfold_ && std::ranges::any_of(sum_.parts, [&](const Sum::Part& part) { return by_definition(part); });
  }

 private:
  /// For a rewriting that leaves less to do: the result is unfolded when the atom would have been.
  When in_step() const { return may_unfold_ ? When::now : When::unfold_later; }

  Term replaced(const Sum::Part& part, Term other) const {
    return plus(atom_[0], times(part.count, minus(other, part.component)));
  }

  void state(Rule rule, Term guard, Term sum, When when) {
    if (is_false(guard)) return;
    const Term other = substitute(atom_, {{atom_[0], sum}});
    facts_.shown(guard, when);
    if (is_numeric(atom_)) {
      // The urgency is the result's. If the atom were unfolded at once too, its options would be in their turn.
      facts_.find_numbers(guard, when);
      facts_.find_numbers(other, when);
      return facts_.state(rule, implies(guard, equal(atom_, other)), When::later);
    }
    facts_.state(rule, implies(guard, iff(atom_, facts_.want(need_, other, when))), when);
  }

  /// Rewriting a call away is taken at once. Any other equation might be applied for ever.
  When urgency(Term sum) const {
    if (is_leaf(sum) || (has_call(atom_[0]) && !has_call(sum))) return When::now;
    return count_calls(sum) < count_calls(atom_[0]) ? in_step() : When::later;
  }

  bool split(const Sum::Part& part) {
    const Term component = part.component;
    if (!component.is(Kind::choice)) return false;
    state(Rule::cases, component[0], replaced(part, component[1]), in_step());
    state(Rule::cases, !component[0], replaced(part, component[2]), in_step());
    return true;
  }

  bool by_formula(const Sum::Part& part) {
    const Term call = part.component;
    if (!call.is(Kind::call)) return false;
    if (call->function->formula && facts_.may_cite_theorems()) {
      const Term sum = replaced(part, call->function->formula(call));
      state(Rule::definition, at_arguments(call->function->domain, call), sum, urgency(sum));
      facts_.theorems.insert(call->function->theorem);
      return true;
    }
    return std::ranges::any_of(facts_.schemas(),
                               [&](const Schema& schema) { return schema.is_total && apply(schema, part); });
  }

  void by_equations(const Sum::Part& part) {
    for (const Schema& schema : facts_.schemas()) {
      if (!schema.is_total && (part.component.is(Kind::call) || schema.is_insistent)) apply(schema, part);
    }
  }

  /// True if it matches whatever the variables are.
  bool apply(const Schema& schema, const Sum::Part& part) {
    bool is_sure = false;
    for (const Schema::Equation& equation : schema.equations) {
      const std::optional<Match> found = match(schema, equation.component, part.component);
      if (!found) continue;
      const Term guard = found->guard && substitute(schema.condition, found->values);
      if (is_false(guard)) continue;
      const Term sum = replaced(part, substitute(equation.value, found->values));
      state(Rule::lemma, guard, sum, urgency(sum));
      facts_.note_use(schema);
      is_sure = is_sure || is_true(found->guard);
    }
    return is_sure;
  }

  /// A function has equal results for equal numbers. An impartial game is the nimber of its Grundy value.
  void by_likeness(const Sum::Part& part) {
    const Term component = part.component;
    if (!atom_.is(Kind::grundy) && (facts_.claim_has(Kind::grundy) || component.is(Kind::variable)) &&
        is_impartial(component)) {
      const Term sum = replaced(part, nimber(grundy(component)));
      state(Rule::grundy, facts_.terms().truth(true), sum, When::unfold_later);
    }
    if (!component.is(Kind::call)) return;
    for (const Sum::Part& other : sum_.parts) {
      if (other.component == component) return;
      if (other.component->function != component->function) continue;
      Term same = facts_.terms().truth(true);
      for (std::size_t i = 0; i < component->arguments.size(); ++i) {
        const Term argument = other.component[i];
        same = same &&
               (is_numeric(argument) ? equal(argument, component[i]) : facts_.terms().truth(argument == component[i]));
      }
      if (const Term sum = replaced(part, other.component); count_calls(sum) + 2 <= count_calls(atom_[0])) {
        state(Rule::definition, same, sum, in_step());
      }
    }
  }

  /// A call that is a position stays as it is, and has the moves of its body.
  bool by_definition(const Sum::Part& part) {
    const Term call = part.component;
    if (!call.is(Kind::call) || !call->function->body.exists() || shows_options(call)) return false;
    const Term sum = replaced(part, at_arguments(call->function->body, call));
    state(Rule::definition, at_arguments(call->function->domain, call), sum, When::unfold_later);
    return true;
  }

  Facts& facts_;
  Term atom_;
  Sum sum_;
  Need need_;
  bool may_unfold_;
};

}  // namespace

bool rewrite(Facts& facts, Term atom, Need need, bool may_unfold) {
  return Rewriter(facts, atom, need, may_unfold).run();
}

void unfold_call(Facts& facts, Term call, Need need) {
  if (!call->function->body.exists()) return;
  const Term body = at_arguments(call->function->body, call);
  const Term same = is_numeric(call) ? equal(call, body) : iff(call, facts.want(need, body, When::unfold_later));
  facts.state(Rule::definition, implies(at_arguments(call->function->domain, call), same), When::unfold_later);
}

}  // namespace cgt::prove
