// Sums, products and the other operations, also as other authors read them.

#include "eval/bytecode/compiler.h"

namespace cgt::bytecode {
namespace {

Op op_for(Joint joint) {
  switch (joint) {
    case Joint::times:
      return Op::multiply;
    case Joint::div:
      return Op::divide;
    case Joint::mod:
      return Op::remainder;
    case Joint::nim_sum:
      return Op::nim_sum;
    default:
      return Op::operate;
  }
}

/// The instruction that does the same with a number in it.
std::optional<Op> with_number(Op op, std::uint32_t n) {
  switch (op) {
    case Op::add:
      return Op::add_number;
    case Op::subtract:
      return Op::subtract_number;
    case Op::multiply:
      return Op::multiply_number;
    case Op::divide:
    case Op::remainder:
      if (n == 0) return std::nullopt;
      return op == Op::divide ? Op::divide_number : Op::remainder_number;
    default:
      return std::nullopt;
  }
}

/// The last factor of a product, past any sign.
NodeId last_factor(const Tree& tree, NodeId id) {
  while (tree.kind(id) == NodeKind::product || tree.kind(id) == NodeKind::sign) id = tree.children(id).back();
  return id;
}

}  // namespace

void Compiler::terms(NodeId id, Register to) {
  const Temporaries temporaries(*this);
  if (tree_.kind(id) == NodeKind::conditional) return each_branch(id, [&](NodeId branch) { terms(branch, to); });
  tree_.kind(id) == NodeKind::sum ? sum(id, to, true) : value(id, to);
}

Instruction& Compiler::binary(Op op, NodeId id, Register to, Register left, NodeId right) {
  const std::optional<std::uint32_t> n = numeral(right);
  const std::optional<Op> quick = n ? with_number(op, *n) : std::nullopt;
  if (n && quick) emit(*quick, id, to, left, *n);
  return emit(op, id, to, left, operand(right));
}

void Compiler::sum(NodeId id, Register to, bool keeps_terms) {
  if (keeps_terms || !is_join(id)) return addition(id, to, keeps_terms);
  attempt(
      id, [&](Label& otherwise) { join(id, to, otherwise); }, [&] { addition(id, to, false); });
}

void Compiler::addition(NodeId id, Register to, bool keeps_terms) {
  // Adding one term at a time takes the square of their number.
  constexpr std::size_t most_added_singly = 8;
  const std::span<const NodeId> parts = tree_.children(id);
  const bool is_gathered = keeps_terms || parts.size() > most_added_singly;
  const Register first = operand(parts[0]);
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const Temporaries temporaries(*this);
    const Span so_far = cgt::join(tree_.span(parts[0]), tree_.span(parts[i]));
    const bool subtracts = tree_[parts[i]].joint == Joint::minus;
    if (!is_gathered) {
      binary(subtracts ? Op::subtract : Op::add, id, to, i == 1 ? first : to, parts[i]).detail = i == 1 ? 1 : 0;
      place_error(so_far);
      continue;
    }
    Register term = operand(parts[i]);
    if (i == 1) {
      emit(Op::start_total, id).detail = keeps_terms ? 1 : 0;
      emit(Op::add_to_total, id, first);
      place_error(tree_.span(parts[0]));
    }
    if (subtracts) {
      emit(Op::negate, id, to, std::exchange(term, to));
      place_error(so_far);
    }
    emit(Op::add_to_total, id, term);
    place_error(so_far);
  }
  if (is_gathered) emit(Op::finish_total, id, to);
}

void Compiler::operations(NodeId id, Register to) {
  const std::span<const NodeId> parts = tree_.children(id);
  const std::optional<std::uint32_t> coefficient = numeral(parts[0]);
  if (coefficient && parts.size() == 2 && tree_[parts[1]].joint == Joint::times) {
    const Register factor = operand(parts[1]);
    emit(Op::multiply_number, id, to, factor, *coefficient);
    emit(Op::multiply, id, to, operand(parts[0]), factor).detail = static_cast<std::uint8_t>(Joint::times);
    return;
  }
  Register so_far = operand(parts[0]);
  for (const NodeId part : parts.subspan(1)) {
    const Temporaries temporaries(*this);
    const Joint joint = tree_[part].joint;
    binary(op_for(joint), id, to, std::exchange(so_far, to), part).detail = static_cast<std::uint8_t>(joint);
  }
}

/// A node whose value depends only on those of its children; see eval/operators.h.
void Compiler::application(NodeId id, Register to) {
  const NodeKind kind = tree_.kind(id);
  const std::span<const NodeId> parts = tree_.children(id);
  if (kind == NodeKind::sign && tree_[id].as<Sign>() == Sign::minus) {
    emit(Op::negate, id, to, operand(parts[0]));
    return;
  }
  const Register first = temporary(parts.size());
  for (Register i = 0; i < parts.size(); ++i) {
    kind == NodeKind::range ? void(integer_operand(parts[i], first + i)) : value(parts[i], first + i);
    if (kind == NodeKind::suffixed && i == 0) {
      emit(Op::require, id, first).detail = static_cast<std::uint8_t>(Requirement::suffixed_game);
    }
  }
  emit(Op::apply, id, to, first, static_cast<Register>(parts.size()));
}

/// False if the node is read as we read it.
bool Compiler::by_convention(NodeId id, Register to) {
  const auto is_read_as = [&](NodeId node, Convention convention) {
    return tree_[node].convention == convention && (conventions_ & bit_of(convention)) != 0;
  };
  const auto multiply = [&](NodeId left, NodeId right) {
    const Register first = operand(left);
    const Register second = operand(right);
    emit(Op::multiply, id, to, first, second).detail = static_cast<std::uint8_t>(Joint::times);
  };
  const std::span<const NodeId> parts = tree_.children(id);
  const NodeId power = last_factor(tree_, id);
  if (is_read_as(id, Convention::binary_point)) {
    emit(Op::apply, id, to).when = true;
  } else if (is_read_as(id, Convention::star_multiplies)) {
    multiply(parts[0], tree_.child(parts[1]));
  } else if (is_read_as(id, Convention::arrow_multiplies)) {
    multiply(parts[0], parts[1]);
    for (const NodeId suffix : parts.subspan(2)) emit(Op::add, id, to, to, operand(suffix));
  } else if (id == lifted_power_) {
    value(parts[0], to);
  } else if (power != lifted_power_ && is_read_as(power, Convention::caret_is_up)) {
    const NodeId outer = std::exchange(lifted_power_, power);
    value(id, to);
    lifted_power_ = outer;
    const Register ups = integer_operand(tree_.child(power, 1), temporary());
    emit(Op::apply, power, ups, ups, 1).when = true;
    emit(Op::add, id, to, to, ups);
  } else {
    return false;
  }
  return true;
}

}  // namespace cgt::bytecode
