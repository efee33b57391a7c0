// Numerals, and the signs that name games: stars, arrows, tinies and minies.

#include "eval/arithmetic.h"
#include "eval/coerce.h"
#include "eval/interpreter.h"
#include "game/infinitesimals.h"

namespace cgt {
namespace {

bool is_glyph_literal(const Tree& tree, NodeId id) {
  if (tree.kind(id) == NodeKind::sign) id = tree.child(id);
  return tree.kind(id) == NodeKind::nimber || tree.kind(id) == NodeKind::arrows || tree.kind(id) == NodeKind::tiny;
}

Game arrows_game(Calculator& calc, Arrows arrows, const Integer& count) {
  const bool down = arrows == Arrows::downs || arrows == Arrows::down_nth || arrows == Arrows::down_sum;
  const Game up = arrows <= Arrows::downs      ? make_ups(calc, count)
                  : arrows <= Arrows::down_nth ? up_nth(calc, count)
                                               : up_sum(calc, count);
  return down ? negate(calc, up) : up;
}

}  // namespace

Value Interpreter::suffixed(Frame& frame, NodeId id) {
  const std::span<const NodeId> parts = frame.tree.children(id);
  const Value base = evaluate(frame, parts[0]);
  // `1^*` and `^*` are literals, and so plain; `G*` is a sum.
  const bool is_literal = is_plain_number(base) || is_glyph_literal(frame.tree, parts[0]);
  if (!is_surely_game(base)) to_form(calc_, base);
  Total total(calc_);
  total.add(base);
  for (const NodeId suffix : parts.subspan(1)) total.add(evaluate(frame, suffix));
  return is_literal ? canonical_value(calc_, total.result()) : total.result();
}

Value Interpreter::glyph(Frame& frame, NodeId id) {
  const auto& node = frame.tree[id];
  const Value operand = node.child_count == 0 ? Value::of_integer(1) : evaluate(frame, frame.tree.child(id));
  if (node.kind == NodeKind::nimber) return algebra_of(calc_, operand).nimber(calc_, operand);
  if (node.kind == NodeKind::arrows) {
    return Value::of_game(calc_, arrows_game(calc_, node.as<Arrows>(), to_integer(calc_, operand)));
  }
  return algebra_of(calc_, operand).tiny(calc_, operand, node.as<Sign>() == Sign::plus ? Player::left : Player::right);
}

Value Interpreter::numeral(Frame& frame, NodeId id, unsigned base) {
  const NumberLiteral literal = frame.tree.number(id);
  std::string digits(literal.whole);
  if (!literal.fraction.empty()) digits.append(".").append(literal.fraction);
  calc_.poll();
  return Value::of_number(Rational::parse(digits, static_cast<int>(base)));
}

Value Interpreter::fraction(Frame& frame, NodeId id) {
  const std::span<const NodeId> parts = frame.tree.children(id);
  const Value numerator = evaluate(frame, parts[parts.size() - 2]);
  Value result = quotient(calc_, numerator, evaluate(frame, parts.back()));
  if (parts.size() == 2) return result;
  return Value::of_number(to_number(calc_, evaluate(frame, parts[0])) + result.number());
}

Integer Interpreter::integer(Frame& frame, NodeId id) {
  const Value value = evaluate(frame, id);
  return value.is_small_integer() ? value.small_integer() : at(frame, id, [&] { return to_integer(calc_, value); });
}

}  // namespace cgt
