// Sums, products, signs and powers.

#include "eval/arithmetic.h"
#include "eval/coerce.h"
#include "eval/interpreter.h"

namespace cgt {
namespace {

Value operate(Calculator& calc, const Value& a, Joint joint, const Value& b) {
  switch (joint) {
    case Joint::colon:
      return algebra_of(calc, a, b).ordinal_sum(calc, a, b);
    case Joint::nim_sum: {
      const Integer first = to_natural(calc, a);
      return Value::of_number(first ^ to_natural(calc, b));
    }
    case Joint::over:
      return quotient(calc, a, b);
    case Joint::div:
      return floor_quotient(calc, a, b);
    case Joint::mod:
      return floor_remainder(calc, a, b);
    default:
      return product(calc, a, b);
  }
}

}  // namespace

Value Interpreter::evaluate_terms(Frame& frame, NodeId id) {
  while (frame.tree.kind(id) == NodeKind::conditional) id = branch(frame, id);
  if (frame.tree.kind(id) != NodeKind::sum) return evaluate(frame, id);
  const Value first = evaluate(frame, frame.tree.child(id, 0));
  const Value second = evaluate(frame, frame.tree.child(id, 1));
  return at(frame, id, [&] { return long_sum(frame, id, first, second, true); });
}

Value Interpreter::sum(Frame& frame, NodeId id) {
  const std::span<const NodeId> terms = frame.tree.children(id);
  const Value first = evaluate(frame, terms[0]);
  const Value second = evaluate(frame, terms[1]);
  if (terms.size() == 2) {
    const bool adds = frame.tree[terms[1]].joint == Joint::plus;
    if (first.is_small_integer() && second.is_small_integer()) {
      return Value::of_integer(first.small_integer() + (adds ? second.small_integer() : -second.small_integer()));
    }
    if (adds && first.is(Value::Kind::game) && second.is(Value::Kind::game)) {
      return Value::of_compound_form(sum_form(calc_, first.form(), second.form()));
    }
  }
  return long_sum(frame, id, first, second, false);
}

[[gnu::noinline]] Value Interpreter::long_sum(Frame& frame, NodeId id, const Value& first, const Value& second,
                                              bool keep_terms) {
  const std::span<const NodeId> terms = frame.tree.children(id);
  Total total(calc_, keep_terms);
  for (std::size_t i = 0; i < terms.size(); ++i) {
    calc_.poll();
    const Value term = i == 0 ? first : i == 1 ? second : evaluate(frame, terms[i]);
    const bool subtracts = i > 0 && frame.tree[terms[i]].joint == Joint::minus;
    try {
      total.add(subtracts ? negative(calc_, term) : term);
    } catch (const std::runtime_error& error) {
      fail(frame, id, join(frame.tree.span(terms[0]), frame.tree.span(terms[i])), error);
    }
  }
  return total.result();
}

Value Interpreter::operations(Frame& frame, NodeId id) {
  const std::span<const NodeId> operands = frame.tree.children(id);
  Value result = evaluate(frame, operands[0]);
  for (const NodeId operand : operands.subspan(1)) {
    calc_.poll();
    result = operate(calc_, result, frame.tree[operand].joint, evaluate(frame, operand));
  }
  return result;
}

Value Interpreter::signed_value(Frame& frame, NodeId id) {
  Value operand = evaluate(frame, frame.tree.child(id));
  if (frame.tree[id].as<Sign>() == Sign::minus) return negative(calc_, operand);
  if (!is_game(calc_, operand)) expected(calc_, "a game or a number after `+`", operand);
  return operand;
}

Value Interpreter::raised(Frame& frame, NodeId id) {
  const Value base = evaluate(frame, frame.tree.child(id, 0));
  return power(calc_, base, evaluate(frame, frame.tree.child(id, 1)));
}

}  // namespace cgt
