// From a node to the code for its kind.

#include "eval/bytecode/compiler.h"

#include <algorithm>

namespace cgt::bytecode {

Compiler::Compiler(Library& library, const Document& document, std::uint32_t slots, std::uint8_t conventions)
    : library_(library), document_(document), tree_(document.tree()), conventions_(conventions), next_register_(slots) {
  constexpr std::size_t usual_length = 8;
  program_.document = &document;
  program_.register_count = program_.first_temporary = slots;
  program_.code.reserve(usual_length);
  program_.spans.reserve(usual_length);
}

Program Compiler::expression(NodeId id, bool keeps_terms) && {
  const Register to = temporary();
  keeps_terms ? terms(id, to) : value(id, to);
  emit(Op::give, id, to);
  return std::move(program_);
}

Program Compiler::function_body(const Function& function) && {
  function_ = &function;
  result(function.definition.body);
  return std::move(program_);
}

Register Compiler::temporary(std::size_t count) {
  const Register first = std::exchange(next_register_, next_register_ + static_cast<Register>(count));
  program_.register_count = std::max(program_.register_count, next_register_);
  return first;
}

Instruction& Compiler::emit(Op op, NodeId id, Register a, Register b, Register c) {
  library_.calc().poll();
  program_.spans.push_back(tree_.span(id));
  return program_.code.emplace_back(Instruction{.op = op, .a = a, .b = b, .c = c, .node = id, .function = nullptr});
}

void Compiler::jump_back_to(std::size_t target) {
  program_.code.back().jump = -static_cast<std::int32_t>(program_.code.size() - 1 - target);
}

void Compiler::land(const Label& label) {
  for (const std::size_t from : label)
    program_.code[from].jump = static_cast<std::int32_t>(program_.code.size() - from);
}

Register Compiler::operand(NodeId id) {
  const Binding& binding = document_.binding(id);
  if (tree_.kind(id) == NodeKind::name && binding.kind == Binding::Kind::variable) return binding.slot;
  const Register to = temporary();
  value(id, to);
  return to;
}

Register Compiler::integer_operand(NodeId id, Register to) {
  const Temporaries temporaries(*this);
  if (numeral(id)) {
    value(id, to);
  } else {
    emit(Op::to_integer, id, to, operand(id));
  }
  return to;
}

std::optional<std::uint32_t> Compiler::numeral(NodeId id) const {
  return tree_.kind(id) == NodeKind::number && conventions_ == 0 ? tree_.small_number(id) : std::nullopt;
}

void Compiler::attempt(NodeId id, FunctionRef<void(Label& otherwise)> shortcut, FunctionRef<void()> in_general) {
  Label otherwise;
  Label end;
  shortcut(otherwise);
  emit(Op::jump, id);
  jump_to(end);
  land(otherwise);
  // A second attempt within would double the code at each level.
  const bool outer = std::exchange(tries_shortcuts_, false);
  in_general();
  tries_shortcuts_ = outer;
  land(end);
}

void Compiler::constant(const Value& value, NodeId id, Register to) {
  emit(Op::constant, id, to, static_cast<Register>(program_.constants.size()));
  program_.constants.push_back(value);
}

void Compiler::value(NodeId id, Register to) {
  library_.calc().poll();
  const Temporaries temporaries(*this);
  if (id == walked_.first) return void(emit(Op::copy, id, to, walked_.second));
  if (conventions_ == 0 || !by_convention(id, to)) as_written(id, to);
}

void Compiler::as_written(NodeId id, Register to) {
  switch (tree_.kind(id)) {
    case NodeKind::name:
      return name(id, to);
    case NodeKind::call:
      return call(id, to);
    case NodeKind::group:
    case NodeKind::cited:
      return value(tree_.child(id), to);
    case NodeKind::conditional:
      return each_branch(id, [&](NodeId branch) { value(branch, to); });
    case NodeKind::implication:
    case NodeKind::equivalence:
    case NodeKind::disjunction:
    case NodeKind::conjunction:
    case NodeKind::negation:
    case NodeKind::chain:
      return truth_value(id, to, [&](Label& if_false) { condition(id, false, if_false); });
    case NodeKind::truth:
      emit(Op::truth, id, to).detail = tree_[id].op;
      return;
    case NodeKind::sum:
      return sum(id, to, false);
    case NodeKind::ordinal:
    case NodeKind::product:
      return operations(id, to);
    case NodeKind::number:
      if (!tree_.small_number(id)) return application(id, to);
      emit(Op::integer, id, to, *tree_.small_number(id));
      return;
    case NodeKind::string:
      return constant(Value::of_string(tree_.string(id)), id, to);
    case NodeKind::hole:
      return constant({}, id, to);
    case NodeKind::ranged:
      if (const Item item(tree_, id); !item.has_cases()) return each_case(item.clauses, [&] { value(item.body, to); });
      return collection(id, to);
    case NodeKind::list:
    case NodeKind::set:
      return collection(id, to);
    case NodeKind::index:
      return index(id, to);
    case NodeKind::braces:
    case NodeKind::plus_minus: {
      const Register marks = piled_options(id);
      emit(Op::make_braces, id, to, marks, marks + 1);
      return;
    }
    default:
      return application(id, to);
  }
}

/// Braces that are the result of a function are a position.
void Compiler::result(NodeId id) {
  const Temporaries temporaries(*this);
  const NodeKind kind = tree_.kind(id);
  const Item item(tree_, id);
  if (kind == NodeKind::group) return result(tree_.child(id));
  if (kind == NodeKind::conditional) return each_branch(id, [&](NodeId branch) { result(branch); });
  if (kind == NodeKind::ranged && !item.has_cases()) return each_case(item.clauses, [&] { result(item.body); });
  if (kind == NodeKind::set && function_->is_impartial_ruleset) return impartial_position(id);
  if (kind == NodeKind::braces && function_->definition.kind == Definition::Kind::function) {
    const Register marks = piled_options(id);
    emit(Op::give_braces, id, 0, marks, marks + 1);
    return;
  }
  emit(Op::give, id, operand(id));
}

}  // namespace cgt::bytecode
