#include "eval/interpreter.h"

#include "eval/kinds/transfinite.h"
#include "eval/memo.h"

namespace cgt {

Value SharedDefinitions::find(const Digest& key) {
  const std::lock_guard lock(mutex_);
  const auto found = values_.find(key);
  return found == values_.end() ? Value() : found->second;
}

void SharedDefinitions::keep(const Digest& key, const Value& value) {
  const std::lock_guard lock(mutex_);
  values_.emplace(key, value);
}

Interpreter::Interpreter(Engine& engine, SharedDefinitions& shared)
    : calc_(engine), shared_(shared), memos_(std::make_unique<CallMemos>()) {}

Interpreter::~Interpreter() = default;

Value Interpreter::evaluate_compound(Frame& frame, NodeId id) {
  calc_.poll();
  try {
    return frame.conventions == 0 ? dispatch(frame, id) : reread(frame, id);
  } catch (const std::runtime_error& error) {
    fail(frame, id, frame.tree.span(id), error);
  }
}

Value Interpreter::progression(Frame& frame, NodeId id) {
  if (frame.tree[id].as<Progression>() != Progression::endless) throw Misuse("this has no value");
  std::vector<Value> terms;
  for (const NodeId term : frame.tree.children(id)) terms.push_back(evaluate(frame, term));
  return endless_progression(calc_, terms);
}

// Each kind has a function of its own, which keeps this frame small: a deep recursion stacks many of them.
Value Interpreter::dispatch(Frame& frame, NodeId id) {
  switch (frame.tree.kind(id)) {
    case NodeKind::name:
      return name(frame, id);
    case NodeKind::call:
      return call(frame, id);
    case NodeKind::group:
    case NodeKind::cited:
      return evaluate(frame, frame.tree.child(id));
    case NodeKind::conditional:
      return evaluate(frame, branch(frame, id));
    case NodeKind::implication:
    case NodeKind::equivalence:
    case NodeKind::disjunction:
    case NodeKind::conjunction:
    case NodeKind::negation:
      return logic(frame, id);
    case NodeKind::chain:
      return chain(frame, id);
    case NodeKind::truth:
      return Value::of_truth(frame.tree[id].as<bool>());
    case NodeKind::sum:
      return sum(frame, id);
    case NodeKind::ordinal:
    case NodeKind::product:
      return operations(frame, id);
    case NodeKind::sign:
      return signed_value(frame, id);
    case NodeKind::power:
      return raised(frame, id);
    case NodeKind::suffixed:
      return suffixed(frame, id);
    case NodeKind::nimber:
    case NodeKind::arrows:
    case NodeKind::tiny:
      return glyph(frame, id);
    case NodeKind::number:
      return numeral(frame, id, frame.tree.number(id).base);
    case NodeKind::fraction:
      return fraction(frame, id);
    case NodeKind::string:
      return Value::of_string(frame.tree.string(id));
    case NodeKind::range:
      return range(frame, id);
    case NodeKind::ranged:
    case NodeKind::list:
    case NodeKind::set:
      return collection(frame, id);
    case NodeKind::index:
      return index(frame, id);
    case NodeKind::braces:
      return braces(frame, id);
    case NodeKind::plus_minus:
      return plus_minus(frame, id);
    case NodeKind::progression:
      return progression(frame, id);
    case NodeKind::hole:
      return {};
    default:
      throw Misuse("this has no value");
  }
}

}  // namespace cgt
