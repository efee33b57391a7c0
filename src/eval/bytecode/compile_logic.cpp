// Truths, which are compiled to jumps.

#include "eval/bytecode/compiler.h"
#include "eval/relations.h"

namespace cgt::bytecode {

std::uint32_t integer_orders(Relation relation) {
  if (!is_comparison(relation)) return not_an_order;
  return (satisfies(Order::less, relation) ? 1U : 0U) | (satisfies(Order::equal, relation) ? 2U : 0U) |
         (satisfies(Order::greater, relation) ? 4U : 0U);
}

void Compiler::condition(NodeId id, bool when, Label& target) {
  library_.calc().poll();
  const Temporaries temporaries(*this);
  const NodeId inner = ungrouped(tree_, id);
  if (is_connective(tree_.kind(inner))) return connective(inner, when, target);
  if (tree_.kind(inner) == NodeKind::chain) return chain(inner, when, target);
  emit(Op::test, id, operand(id)).when = when;
  jump_to(target);
}

void Compiler::connective(NodeId id, bool when, Label& target) {
  const NodeKind kind = tree_.kind(id);
  const std::span<const NodeId> parts = tree_.children(id);
  if (kind == NodeKind::negation) return condition(parts[0], !when, target);
  if (kind == NodeKind::equivalence) {
    const Register first = temporary(parts.size());
    for (Register i = 0; i < parts.size(); ++i) {
      truth_value(parts[i], first + i, [&](Label& if_false) { condition(parts[i], false, if_false); });
    }
    emit(Op::apply, id, first, first, static_cast<Register>(parts.size()));
    emit(Op::test, id, first).when = when;
    return jump_to(target);
  }
  // Any operand but the last may settle it: a true one of an `or`, or a false one of the others.
  const bool settles = kind == NodeKind::disjunction;
  const bool settled_as = kind != NodeKind::conjunction;
  Label past;
  for (const NodeId part : parts.first(parts.size() - 1)) condition(part, settles, settled_as == when ? target : past);
  condition(parts.back(), when, target);
  land(past);
}

void Compiler::chain(NodeId id, bool when, Label& target) {
  const std::span<const NodeId> parts = tree_.children(id);
  const auto side = [&](std::size_t index, Register to) {
    side_keeps_terms(tree_, id, index) ? terms(parts[index], to) : value(parts[index], to);
    return to;
  };
  if (parts.size() > 3) {
    const auto count = static_cast<Register>(parts.size() / 2 + 1);
    const Register first = temporary(count);
    for (Register i = 0; i < count; ++i) side(std::size_t{2} * i, first + i);
    emit(Op::chain, id, first, first, count);
    emit(Op::test, id, first).when = when;
    return jump_to(target);
  }

  const auto relation = tree_[parts[1]].as<Relation>();
  const auto in_general = [&] {
    const bool keeps_terms = side_keeps_terms(tree_, id, 0);
    const Register left = keeps_terms ? side(0, temporary()) : operand(parts[0]);
    const std::uint32_t orders = integer_orders(relation);
    if (const auto n = numeral(parts[2]); n && orders != not_an_order) {
      emit(Op::compare_number, id, left, *n, orders).when = when;
      jump_to(target);
    }
    compare(id, left, keeps_terms ? side(2, temporary()) : operand(parts[2]), when, target);
  };
  const bool equates = is_equation(relation);
  const bool asks_outcome = (relation == Relation::member || relation == Relation::not_member) &&
                            document_.binding(parts[2]).kind == Binding::Kind::outcome;
  if (side_keeps_terms(tree_, id, 0) || !(((equates || asks_outcome) && has_impartial_positions(parts[0])) ||
                                          (equates && has_impartial_positions(parts[2])))) {
    return in_general();
  }
  const auto by_grundy = [&](Label& otherwise) {
    const Register left = temporary(2);
    grundy(parts[0], left, otherwise);
    if (asks_outcome) emit(Op::to_outcome, id, left, left);
    asks_outcome ? value(parts[2], left + 1) : grundy(parts[2], left + 1, otherwise);
    compare(id, left, left + 1, when, target);
  };
  attempt(id, by_grundy, in_general);
}

void Compiler::compare(NodeId chain, Register left, Register right, bool when, Label& target) {
  const std::span<const NodeId> parts = tree_.children(chain);
  const auto relation = tree_[parts[1]].as<Relation>();
  Instruction& instruction = emit(Op::compare, chain, left, right, integer_orders(relation));
  instruction.detail = static_cast<std::uint8_t>(relation);
  instruction.when = when;
  place_error(link_span(document_, parts[0], parts[1], parts[2]));
  jump_to(target);
}

void Compiler::truth_value(NodeId id, Register to, FunctionRef<void(Label& if_false)> test) {
  Label if_false;
  Label end;
  test(if_false);
  emit(Op::truth, id, to).detail = 1;
  emit(Op::jump, id);
  jump_to(end);
  land(if_false);
  emit(Op::truth, id, to);
  land(end);
}

void Compiler::each_branch(NodeId conditional, FunctionRef<void(NodeId)> compile) {
  const std::span<const NodeId> parts = tree_.children(conditional);
  Label end;
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    Label next;
    condition(parts[i], false, next);
    compile(parts[i + 1]);
    emit(Op::jump, conditional);
    jump_to(end);
    land(next);
  }
  compile(parts.back());
  land(end);
}

}  // namespace cgt::bytecode
