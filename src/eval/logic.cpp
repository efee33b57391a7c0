// Connectives, conditionals and links, for code that walks the logic of a claim itself.

#include <algorithm>

#include "eval/coerce.h"
#include "eval/interpreter.h"
#include "eval/relations.h"

namespace cgt {
namespace {

bool keeps_terms(const Tree& tree, NodeId relation) {
  if (tree[relation].as<Relation>() == Relation::identical) return true;
  return tree[relation].child_count > 0 && tree[tree.child(relation)].as<Reason>() == Reason::definition;
}

}  // namespace

bool is_connective(NodeKind kind) { return kind >= NodeKind::implication && kind <= NodeKind::negation; }

bool connect(const Tree& tree, NodeId id, FunctionRef<bool(NodeId)> truth_of) {
  const std::span<const NodeId> operands = tree.children(id);
  switch (tree.kind(id)) {
    case NodeKind::conjunction:
      return std::all_of(operands.begin(), operands.end(), truth_of);
    case NodeKind::disjunction:
      return std::any_of(operands.begin(), operands.end(), truth_of);
    case NodeKind::implication:
      return !std::all_of(operands.begin(), operands.end() - 1, truth_of) || truth_of(operands.back());
    case NodeKind::equivalence: {
      const auto true_count = static_cast<std::size_t>(std::count_if(operands.begin(), operands.end(), truth_of));
      return true_count == 0 || true_count == operands.size();
    }
    default:
      return !truth_of(operands[0]);
  }
}

NodeId branch_of(const Tree& tree, NodeId id, FunctionRef<bool(NodeId)> truth_of) {
  const std::span<const NodeId> parts = tree.children(id);
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    if (truth_of(parts[i])) return parts[i + 1];
  }
  return parts.back();
}

bool side_keeps_terms(const Tree& tree, NodeId chain, std::size_t index) {
  const std::span<const NodeId> parts = tree.children(chain);
  return (index > 0 && keeps_terms(tree, parts[index - 1])) ||
         (index + 1 < parts.size() && keeps_terms(tree, parts[index + 1]));
}

Span link_span(const Document& document, NodeId left, NodeId relation, NodeId right) {
  const Tree& tree = document.tree();
  const Source& source = document.source();
  const bool on_one_line = source.line_of(tree.span(left).begin) == source.line_of(tree.span(relation).begin);
  return join(tree.span(on_one_line ? left : relation), tree.span(right));
}

bool Interpreter::evaluate_truth(Frame& frame, NodeId id) {
  const Value value = evaluate(frame, id);
  return value.is(Value::Kind::truth) ? value.truth() : at(frame, id, [&] { return to_truth(calc_, value); });
}

Value Interpreter::evaluate_side(Frame& frame, NodeId chain, std::size_t index) {
  const NodeId side = frame.tree.child(chain, index);
  return side_keeps_terms(frame.tree, chain, index) ? evaluate_terms(frame, side) : evaluate(frame, side);
}

bool Interpreter::among_games(const Tree& tree, NodeId chain, std::span<const Value> sides) {
  for (std::size_t i = 0; i + 1 < sides.size(); ++i) {
    const auto relation = tree[tree.child(chain, 2 * i + 1)].as<Relation>();
    if (relation == Relation::member || relation == Relation::not_member) continue;
    if (is_surely_game(sides[i]) || is_surely_game(sides[i + 1])) return true;
  }
  return false;
}

bool Interpreter::link_holds(Frame& frame, NodeId chain, std::size_t index, const Value& left, const Value& right,
                             bool among_games) {
  const std::span<const NodeId> parts = frame.tree.children(chain);
  try {
    return holds(calc_, left, frame.tree[parts[index]].as<Relation>(), right, among_games);
  } catch (const std::runtime_error& error) {
    fail(frame, chain, link_span(frame.document, parts[index - 1], parts[index], parts[index + 1]), error);
  }
}

}  // namespace cgt
