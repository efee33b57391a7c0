// Connectives, conditionals and comparisons.

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"
#include "prove/translate/translator.h"

namespace cgt::prove {
namespace {

bool keeps_terms_apart(const Tree& tree, NodeId relation) {
  const auto is_definition = [&](NodeId reason) { return tree[reason].as<Reason>() == Reason::definition; };
  return tree[relation].as<Relation>() == Relation::identical ||
         std::ranges::any_of(tree.children(relation), is_definition);
}

bool is_surely_no_set(const Symbolic& side) {
  return side.is(Symbolic::Type::number) || (side.is(Symbolic::Type::game) && side.guise == Symbolic::Guise::game);
}

Term by_order(Relation relation, Term at_most, Term at_least, Term same) {
  switch (relation) {
    case Relation::equal:
      return same;
    case Relation::not_equal:
      return !same;
    case Relation::less:
      return at_most && !at_least;
    case Relation::less_equal:
      return at_most;
    case Relation::greater:
      return at_least && !at_most;
    case Relation::greater_equal:
      return at_least;
    case Relation::confused:
      return !at_most && !at_least;
    case Relation::less_confused:
      return !at_least;
    default:
      return !at_most;
  }
}

/// Whether the outcome of `g` is as good for Left as that of `h`.
Term outcome_at_least(Term g, Term h) {
  return implies(at_least_zero(h), at_least_zero(g)) && implies(at_least_zero(opposite(g)), at_least_zero(opposite(h)));
}

Term same_outcome(Term g, Term h) {
  return iff(at_least_zero(g), at_least_zero(h)) && iff(at_least_zero(opposite(g)), at_least_zero(opposite(h)));
}

}  // namespace

Term Translator::logic(Scope& scope, NodeId id) {
  const std::span<const NodeId> parts = scope.tree.children(id);
  const NodeKind kind = scope.tree.kind(id);
  if (kind == NodeKind::negation) return !evaluate_truth(scope, parts[0]);
  Term all = terms_.truth(true);
  if (kind == NodeKind::chain) {
    const std::vector<Symbolic> sides = sides_of(scope, id);
    for (std::size_t index = 1; index < parts.size(); index += 2) all = all && link_holds(scope, id, sides, index);
    return all;
  }
  if (kind == NodeKind::equivalence) {
    const Term first = evaluate_truth(scope, parts[0]);
    for (const NodeId part : parts.subspan(1)) all = all && iff(first, evaluate_truth(scope, part));
    return all;
  }
  // `all` is that no operand so far has settled it.
  for (std::size_t i = 0; i < parts.size() && !is_false(path_ && all); ++i) {
    const Assuming assuming(*this, all);
    const Term operand = evaluate_truth(scope, parts[i]);
    const bool settles_if_true =
        kind == NodeKind::disjunction || (kind == NodeKind::implication && i + 1 == parts.size());
    all = all && (settles_if_true ? !operand : operand);
  }
  return kind == NodeKind::conjunction ? all : !all;
}

Symbolic Translator::conditional(Scope& scope, std::span<const NodeId> parts, bool keeps_terms) {
  if (parts.size() == 1) return evaluate_here(scope, parts[0], keeps_terms);
  const Term condition = evaluate_truth(scope, parts[0]);
  const auto branch = [&](Term guard, std::span<const NodeId> rest) {
    const Assuming assuming(*this, guard);
    return conditional(scope, rest, keeps_terms);
  };
  if (is_false(condition)) return branch(!condition, parts.subspan(2));
  const Symbolic then = branch(condition, parts.subspan(1, 1));
  return is_true(condition) ? then : either(condition, then, branch(!condition, parts.subspan(2)));
}

std::vector<Symbolic> Translator::sides_of(Scope& scope, NodeId chain, bool keeps_terms) {
  const std::span<const NodeId> parts = scope.tree.children(chain);
  std::vector<Symbolic> sides;
  for (std::size_t i = 0; i < parts.size(); i += 2) {
    const bool is_apart = keeps_terms || (i > 0 && keeps_terms_apart(scope.tree, parts[i - 1])) ||
                          (i + 1 < parts.size() && keeps_terms_apart(scope.tree, parts[i + 1]));
    sides.push_back(evaluate_here(scope, parts[i], is_apart));
  }
  return sides;
}

Term Translator::link_holds(Scope& scope, NodeId chain, const std::vector<Symbolic>& sides, std::size_t index) {
  const auto relation_at = [&](std::size_t place) { return scope.tree[scope.tree.child(chain, place)].as<Relation>(); };
  bool among_games = false;
  for (std::size_t i = 0; i + 1 < sides.size(); ++i) {
    const bool searches = relation_at(2 * i + 1) == Relation::member || relation_at(2 * i + 1) == Relation::not_member;
    among_games = among_games || (!searches && (is_surely_no_set(sides[i]) || is_surely_no_set(sides[i + 1])));
  }
  return holds(sides[index / 2], relation_at(index), sides[index / 2 + 1], among_games);
}

Term Translator::holds(const Symbolic& left, Relation relation, const Symbolic& right, bool among_games) {
  using Guise = Symbolic::Guise;
  if (relation == Relation::hole) give_up("a hole");
  if (relation == Relation::member) return is_member(left, right);
  if (relation == Relation::not_member) return !is_member(left, right);
  const bool is_equality =
      relation == Relation::equal || relation == Relation::not_equal || relation == Relation::identical;
  const auto is_set = [](const Symbolic& side) { return side.is(Symbolic::Type::set) || side.guise == Guise::set; };
  const bool has_game = among_games || is_surely_no_set(left) || is_surely_no_set(right);
  if (is_equality && !has_game && (is_set(left) || is_set(right))) give_up("the equality of two sets");
  if (left.is(Symbolic::Type::truth) && right.is(Symbolic::Type::truth) && is_equality) {
    return relation == Relation::not_equal ? !iff(left.term, right.term) : iff(left.term, right.term);
  }
  if (left.is(Symbolic::Type::list) && right.is(Symbolic::Type::list) && relation == Relation::equal) {
    const std::vector<Member> firsts = members_of(left);
    const std::vector<Member> seconds = members_of(right);
    if (firsts.size() != seconds.size()) give_up("the equality of these lists");
    Term all = terms_.truth(true);
    for (std::size_t i = 0; i < firsts.size(); ++i) {
      if (!firsts[i].is_sure() || !seconds[i].is_sure()) give_up("the equality of lists of unknown length");
      all = all && holds(firsts[i].value, relation, seconds[i].value);
    }
    return all;
  }
  if (relation != Relation::identical) return compare(left, relation, right);
  const Term first = to_form(left);
  return identical(first, to_form(right));
}

Term Translator::compare(const Symbolic& left, Relation relation, const Symbolic& right) {
  const Term a = left.term;
  const Term b = right.term;
  if (left.is(Symbolic::Type::outcome) && right.is(Symbolic::Type::outcome)) {
    return by_order(relation, outcome_at_least(b, a), outcome_at_least(a, b), same_outcome(a, b));
  }
  if (left.is(Symbolic::Type::number) && right.is(Symbolic::Type::number)) {
    if (relation == Relation::less) return a < b;
    if (relation == Relation::greater) return a > b;
    return by_order(relation, a <= b, a >= b, equal(a, b));
  }
  for (const Symbolic* side : {&left, &right}) {
    if (side->is(Symbolic::Type::string) || side->is(Symbolic::Type::list)) give_up("a comparison of lists or strings");
  }
  const Term g = to_form(left);
  const Term h = to_form(right);
  return by_order(relation, at_least(h, g), at_least(g, h), equal_games(g, h));
}

Term Translator::is_member(const Symbolic& value, const Symbolic& collection) {
  if (collection.is(Symbolic::Type::outcome)) {
    return same_outcome(value.is(Symbolic::Type::outcome) ? value.term : to_form(value), collection.term);
  }
  std::vector<Family> ways;
  for (const Member& member : members_of(collection)) {
    const Assuming assuming(*this, member.family(member.guard).condition());
    const bool is_range =
        member.binders.size() == 1 && member.binders[0].is(Kind::between) && member.value.term == member.binders[0][0];
    if (is_range && value.is(Symbolic::Type::number)) {
      const Family at_value = specialise(member.family(is_whole(value.term)), floor(value.term));
      ways.push_back(at_value);
    } else {
      ways.push_back(member.family(holds(value, Relation::equal, member.value)));
    }
  }
  return some(collect(terms_, ways));
}

}  // namespace cgt::prove
