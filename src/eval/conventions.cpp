// Reads notation as other authors do, to tell whether that is all that makes a claim false.

#include <utility>

#include "eval/arithmetic.h"
#include "eval/coerce.h"
#include "eval/interpreter.h"

namespace cgt {
namespace {

/// The last factor of a product, past any sign.
NodeId last_factor(const Tree& tree, NodeId id) {
  while (tree.kind(id) == NodeKind::product || tree.kind(id) == NodeKind::sign) id = tree.children(id).back();
  return id;
}

}  // namespace

Value Interpreter::reread(Frame& frame, NodeId id) {
  const Tree& tree = frame.tree;
  const auto is_read_as = [&](NodeId node, Convention convention) {
    return tree[node].convention == convention && (frame.conventions & bit_of(convention)) != 0;
  };
  const std::span<const NodeId> parts = tree.children(id);
  if (is_read_as(id, Convention::binary_point)) return numeral(frame, id, 2);
  if (is_read_as(id, Convention::star_multiplies)) {
    const Value first = evaluate(frame, parts[0]);
    return product(calc_, first, evaluate(frame, tree.child(parts[1])));
  }
  Total total(calc_);
  if (is_read_as(id, Convention::arrow_multiplies)) {
    const Value first = evaluate(frame, parts[0]);
    total.add(product(calc_, first, evaluate(frame, parts[1])));
    for (const NodeId suffix : parts.subspan(2)) total.add(evaluate(frame, suffix));
    return total.result();
  }
  if (id == frame.lifted_power) return evaluate(frame, parts[0]);
  const NodeId power = last_factor(tree, id);
  if (power == frame.lifted_power || !is_read_as(power, Convention::caret_is_up)) return dispatch(frame, id);
  const NodeId outer = std::exchange(frame.lifted_power, power);
  total.add(evaluate(frame, id));
  frame.lifted_power = outer;
  total.add(Value::of_game(calc_, make_ups(calc_, integer(frame, tree.child(power, 1)))));
  return total.result();
}

}  // namespace cgt
