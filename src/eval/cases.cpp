// Walks the cases of a statement's own `for`, `where` and `with` clauses.

#include "eval/coerce.h"
#include "eval/interpreter.h"

namespace cgt {

bool Interpreter::each_case(Frame& frame, std::span<const NodeId> clauses, FunctionRef<bool()> visit) {
  for (; !clauses.empty() && frame.tree.kind(clauses[0]) == NodeKind::where_clause; clauses = clauses.subspan(1)) {
    if (!evaluate_truth(frame, frame.tree.child(clauses[0]))) return true;
  }
  if (clauses.empty()) return visit();

  const std::span<const NodeId> parts = frame.tree.children(clauses[0]);
  if (frame.tree.kind(clauses[0]) == NodeKind::with_clause) {
    frame[frame.document.binding(parts[0]).slot] = evaluate(frame, parts[1]);
    return each_case(frame, clauses.subspan(1), visit);
  }
  const std::span<const NodeId> variables = parts.first(parts.size() - 1);
  const auto further = [&] { return each_case(frame, clauses.subspan(1), visit); };
  const FunctionRef<bool()> next = clauses.size() == 1 ? visit : further;
  const NodeId source = parts.back();
  if (variables.size() > 1 || frame.tree.kind(source) != NodeKind::range) {
    const Value collection = evaluate(frame, source);
    return each_choice(frame, variables, at(frame, source, [&] { return to_collection(calc_, collection); }), next);
  }
  // The commonest case makes no list.
  Value& variable = frame[frame.document.binding(variables[0]).slot];
  Integer n = integer(frame, frame.tree.child(source, 0));
  for (const Integer last = integer(frame, frame.tree.child(source, 1)); n <= last; ++n) {
    calc_.poll();
    variable = n.is_small() ? Value::of_integer(n.small()) : Value::of_number(n);
    if (!next()) return false;
  }
  return true;
}

bool Interpreter::each_choice(Frame& frame, std::span<const NodeId> variables, const Value& collection,
                              FunctionRef<bool()> visit) {
  Value& variable = frame[frame.document.binding(variables[0]).slot];
  return collection.each_member(calc_.budget(), [&](const Value& member) {
    variable = member;
    return variables.size() == 1 ? visit() : each_choice(frame, variables.subspan(1), collection, visit);
  });
}

Integer Interpreter::integer(Frame& frame, NodeId id) {
  const Value value = evaluate(frame, id);
  return value.is_small_integer() ? value.small_integer() : at(frame, id, [&] { return to_integer(calc_, value); });
}

}  // namespace cgt
