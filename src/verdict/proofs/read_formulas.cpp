#include <algorithm>
#include <utility>

#include "eval/coerce.h"
#include "eval/relations.h"
#include "verdict/logic.h"
#include "verdict/proofs/reader.h"

namespace cgt::proofs {

Formula Reader::formula(Scope& scope, NodeId id) {
  calc_.poll();
  const Tree& tree = scope.frame.tree;
  const NodeKind kind = tree.kind(id);
  if (kind == NodeKind::group || kind == NodeKind::cited) return formula(scope, tree.child(id));
  if (is_connective(kind)) return connective(scope, id);
  std::vector<Formula> parts;
  if (kind == NodeKind::chain) {
    const Chain chain(interpreter_, scope.frame, id);
    if (chain.error()) throw EvalError(*chain.error());
    for (std::size_t index = 0; index < chain.link_count(); ++index) parts.push_back(link(scope, chain, index));
    return Formula::all(std::move(parts));
  }
  if (kind == NodeKind::conditional) {
    const NodeId branch = branch_of(tree, id, [&](NodeId test) {
      const bool is_true = interpreter_.evaluate_truth(scope.frame, test);
      parts.push_back(is_true ? formula(scope, test) : !formula(scope, test));
      return is_true;
    });
    parts.push_back(formula(scope, branch));
    return Formula::all(std::move(parts));
  }
  if (const Definition* definition = unfoldable(scope, id)) {
    unfold(scope, id, *definition, [&](Scope& inner, NodeId body) { parts.push_back(formula(inner, body)); });
    return Formula::all(std::move(parts));
  }
  for (const Builtin::Role role : {Builtin::Role::all, Builtin::Role::any}) {
    const NodeId comprehension = comprehension_of(scope.frame.document, id, role);
    if (comprehension == no_node) continue;
    const Item item(tree, comprehension);
    const bool decisive = role == Builtin::Role::any;
    // Which cases there are has to be known as well.
    std::vector<Formula> tests;
    const auto note = [&](NodeId test, bool truth) {
      tests.push_back(truth ? formula(scope, test) : !formula(scope, test));
    };
    each_member(scope, item.clauses, note, [&] { return !parts.emplace_back(formula(scope, item.body)).is(decisive); });
    Formula whole = decisive ? Formula::any(std::move(parts)) : Formula::all(std::move(parts));
    const Formula are_the_cases = Formula::all(std::move(tests));
    if (are_the_cases.is(true)) return whole;
    return interpreter_.evaluate_truth(scope.frame, id) ? Formula::all({are_the_cases, whole})
                                                        : Formula::implies(are_the_cases, whole);
  }
  return predicate(term(scope, id), interpreter_.evaluate_truth(scope.frame, id));
}

Formula Reader::connective(Scope& scope, NodeId id) {
  const NodeKind kind = scope.frame.tree.kind(id);
  const std::span<const NodeId> operands = scope.frame.tree.children(id);
  std::vector<Formula> parts;
  for (const NodeId operand : operands) {
    try {
      parts.push_back(formula(scope, operand));
    } catch (const EvalError&) {
      // An earlier operand guards it, so that the checker never came this far.
      parts.push_back(Formula::at_least_zero(terms_.unknown()));
    }
    if (kind == NodeKind::implication && parts.size() < operands.size()) parts.back() = !parts.back();
    if (kind != NodeKind::equivalence && parts.back().is(kind != NodeKind::conjunction)) break;
  }
  if (kind == NodeKind::negation) return !parts[0];
  if (kind == NodeKind::conjunction) return Formula::all(std::move(parts));
  if (kind != NodeKind::equivalence) return Formula::any(std::move(parts));
  for (std::size_t i = 0; i + 1 < parts.size(); ++i) parts[i] = Formula::iff(parts[i], parts[i + 1]);
  parts.pop_back();
  return Formula::all(std::move(parts));
}

/// The proposition is that the atom has the value that it has.
Formula Reader::predicate(const Term& term, bool truth) {
  const Formula proposition = Formula::at_least_zero(term - terms_.of(Value::of_truth(truth)));
  return truth ? proposition : !proposition;
}

std::optional<Reader::Winner> Reader::winner(Scope& scope, NodeId id, const Value& value) {
  if (!value.is(Value::Kind::outcome)) return std::nullopt;
  const NodeId subject = outcome_argument(scope.frame.document, id);
  if (subject != no_node && is_short_game(calc_, interpreter_.evaluate(scope.frame, subject))) {
    const Term g = game(scope, subject);
    return Winner{Formula::at_least_zero(g), Formula::at_least_zero(-g)};
  }
  if (!terms_.is_concrete(term(scope, id, value))) return std::nullopt;
  const Outcome outcome = value.outcome();
  return Winner{Formula::constant(outcome == Outcome::L || outcome == Outcome::P),
                Formula::constant(outcome == Outcome::R || outcome == Outcome::P)};
}

Formula Reader::link(Scope& scope, const Chain& chain, std::size_t index, NodeId unfolded) {
  const Link link = chain.link(index);
  const auto side = [&](NodeId node, const Value& value) {
    if (node != unfolded) return term(scope, node, value);
    unfolds_recursion_ = true;
    Term result = term(scope, node, value);
    unfolds_recursion_ = false;
    return result;
  };
  const Term left = side(link.left_node, link.left);
  const Term right = side(link.right_node, link.right);
  const bool is_membership = link.relation == Relation::member || link.relation == Relation::not_member;
  const bool is_denial = link.relation == Relation::not_equal || link.relation == Relation::not_member;

  if (const std::optional<Winner> said = winner(scope, link.right_node, link.right)) {
    std::optional<Winner> found = winner(scope, link.left_node, link.left);
    if (is_membership && is_short_game(calc_, link.left)) {
      const Term g = as_game(left, link.left);
      found = {Formula::at_least_zero(g), Formula::at_least_zero(-g)};
    }
    if (found && (is_membership || link.relation <= Relation::not_equal)) {
      const Formula same = Formula::all(
          {Formula::iff(found->left_second, said->left_second), Formula::iff(found->right_second, said->right_second)});
      return is_denial ? !same : same;
    }
  }
  const auto is_in_group = [&](const Value& value) {
    return value.is(Value::Kind::number) || is_short_game(calc_, value);
  };
  const bool are_games = is_in_group(link.left) && is_in_group(link.right) &&
                         (chain.is_among_games() || link.relation > Relation::not_equal);
  const Term difference = are_games ? as_game(left, link.left) - as_game(right, link.right) : left - right;
  if (are_games && is_comparison(link.relation)) return Formula::compares(difference, link.relation);

  const bool truth = chain.holds(interpreter_, scope.frame, index);
  Formula equal = Formula::compares(difference, Relation::equal);
  if (link.relation == Relation::equal && truth && !(terms_.is_concrete(left) && terms_.is_concrete(right)))
    return equal;
  if (link.relation == Relation::identical && truth && left == right) return Formula::constant(true);
  Digest tag;
  tag.add(static_cast<std::uint64_t>(link.relation));
  const Formula holds = predicate(computed(Atom::Kind::computed, tag, {left, right}, Value::of_truth(truth)), truth);
  return link.relation == Relation::identical && are_games ? Formula::all({holds, equal}) : holds;
}

bool Reader::each_case(Scope& scope, std::span<const NodeId> clauses, Choice choose, Visit visit) {
  return each_case(scope, clauses, choose, Formula::constant(true), visit);
}

bool Reader::each_member(Scope& scope, std::span<const NodeId> clauses, FunctionRef<void(NodeId, bool)> tested,
                         FunctionRef<bool()> visit) {
  if (clauses.empty()) return visit();
  const auto go_on = [&] {
    bind_locals(scope, clauses[0]);
    return each_member(scope, clauses.subspan(1), tested, visit);
  };
  if (scope.frame.tree.kind(clauses[0]) != NodeKind::where_clause)
    return interpreter_.each_case(scope.frame, clauses.first(1), go_on);
  const NodeId condition = scope.frame.tree.child(clauses[0]);
  const bool is_true = interpreter_.evaluate_truth(scope.frame, condition);
  tested(condition, is_true);
  return !is_true || go_on();
}

/// A variable of a `with` stands for its expression, and one of a `for` for its value.
void Reader::bind_locals(Scope& scope, NodeId clause) {
  const std::span<const NodeId> parts = scope.frame.tree.children(clause);
  const bool is_with = scope.frame.tree.kind(clause) == NodeKind::with_clause;
  for (const NodeId declared : parts.first(parts.size() - 1)) {
    scope.terms[scope.frame.document.binding(declared).slot] =
        is_with ? std::optional(term(scope, parts.back())) : std::nullopt;
  }
}

bool Reader::each_case(Scope& scope, std::span<const NodeId> clauses, Choice choose, const Formula& so_far,
                       Visit visit) {
  if (clauses.empty()) return visit(so_far);
  const Tree& tree = scope.frame.tree;
  const NodeKind kind = tree.kind(clauses[0]);
  const std::span<const NodeId> parts = tree.children(clauses[0]);
  const std::span<const NodeId> variables = parts.first(parts.size() - 1);
  const auto slot_of = [&](NodeId declared) { return scope.frame.document.binding(declared).slot; };
  const auto go_on = [&] {
    bind_locals(scope, clauses[0]);
    if (kind != NodeKind::where_clause) return each_case(scope, clauses.subspan(1), choose, so_far, visit);
    return each_case(scope, clauses.subspan(1), choose, Formula::all({so_far, formula(scope, parts[0])}), visit);
  };
  const std::optional<std::vector<Value>> chosen =
      kind == NodeKind::for_clause ? choose(scope, clauses[0]) : std::nullopt;
  if (!chosen) return interpreter_.each_case(scope.frame, clauses.first(1), go_on);
  const auto assign = [&](const auto& self, std::size_t next) -> bool {
    if (next == variables.size()) return go_on();
    return std::ranges::all_of(*chosen, [&](const Value& value) {
      calc_.poll();
      scope.frame[slot_of(variables[next])] = value;
      return self(self, next + 1);
    });
  };
  return assign(assign, 0);
}

}  // namespace cgt::proofs
