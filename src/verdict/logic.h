#pragma once

#include "eval/call.h"
#include "eval/interpreter.h"

namespace cgt {

/// Evaluates a claim as the interpreter would, but walks its logic itself: parentheses, connectives, conditionals and
/// citations. A subclass sees each other part that the answer depends on.
class LogicWalker {
 public:
  LogicWalker(Interpreter& interpreter, Frame& frame) : interpreter_(interpreter), frame_(frame) {}
  virtual ~LogicWalker() = default;

  Value walk(NodeId id);
  bool truth_of(NodeId id);
  /// After a walk that came to `false`: the least part that is to blame, as the first false operand of an `and`.
  NodeId culprit() const { return culprit_; }

 protected:
  virtual Value atom(NodeId id) { return interpreter_.evaluate(frame_, id); }
  /// The test of an `if`.
  virtual bool condition(NodeId id) { return truth_of(id); }
  /// For a `cited` node that is true.
  virtual void citation(NodeId /*id*/) {}

  Interpreter& interpreter_;
  Frame& frame_;

 private:
  NodeId culprit_ = no_node;
};

/// Whether the hole stands beside `===`, where an equal game would not do.
bool asks_for_a_form(const Tree& tree, NodeId hole);

/// Whether the node can see a variable, so that one case does not speak for all.
inline bool is_ranged(const Document& document, NodeId id) { return document.binding(id).scope != Variable::none; }

/// The G of `outcome(G)`, or `no_node` if the node is anything else.
NodeId outcome_argument(const Document& document, NodeId id);

/// The comprehension of `all(… for …)` or `any(… for …)`, or `no_node`.
NodeId comprehension_of(const Document& document, NodeId id, Builtin::Role role);

}  // namespace cgt
