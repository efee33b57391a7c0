#include "verdict/logic.h"

#include "eval/call.h"
#include "eval/coerce.h"

namespace cgt {

Value LogicWalker::walk(NodeId id) {
  const Tree& tree = frame_.tree;
  const NodeKind kind = tree.kind(id);
  if (kind == NodeKind::group) return walk(tree.child(id));
  if (kind == NodeKind::conditional) return walk(branch_of(tree, id, [&](NodeId test) { return condition(test); }));
  if (kind == NodeKind::cited) {
    const bool is_true = truth_of(tree.child(id));
    if (is_true) citation(id);
    return Value::of_truth(is_true);
  }
  Value value =
      is_connective(kind) ? Value::of_truth(connect(tree, id, [&](NodeId part) { return truth_of(part); })) : atom(id);
  // These two fail by the last operand that they asked for.
  if (kind != NodeKind::conjunction && kind != NodeKind::implication) culprit_ = id;
  return value;
}

bool LogicWalker::truth_of(NodeId id) {
  const Value value = walk(id);
  return interpreter_.at(frame_, id, [&] { return to_truth(interpreter_.calculator(), value); });
}

NodeId outcome_argument(const Document& document, NodeId id) {
  const Tree& tree = document.tree();
  const NodeId call = ungrouped(tree, id);
  const bool is_outcome = role_of(document, call) == Builtin::Role::outcome && tree.children(call).size() == 2;
  return is_outcome ? tree.child(call, 1) : no_node;
}

NodeId comprehension_of(const Document& document, NodeId id, Builtin::Role role) {
  const std::span<const NodeId> parts = document.tree().children(id);
  const bool is_it = role_of(document, id) == role && parts.size() == 2;
  return is_it && document.tree().kind(parts[1]) == NodeKind::ranged ? parts[1] : no_node;
}

bool asks_for_a_form(const Tree& tree, NodeId hole) {
  for (const NodeId id : tree.path_to(tree.span(hole).begin)) {
    if (tree.kind(id) != NodeKind::chain) continue;
    const std::span<const NodeId> parts = tree.children(id);
    for (std::size_t i = 1; i < parts.size(); i += 2) {
      const bool is_beside = join(tree.span(parts[i - 1]), tree.span(parts[i + 1])).contains(tree.span(hole));
      if (is_beside && tree[parts[i]].as<Relation>() == Relation::identical) return true;
    }
  }
  return false;
}

}  // namespace cgt
