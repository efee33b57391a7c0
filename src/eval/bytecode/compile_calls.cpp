// Names, and calls of functions and of built-ins.

#include "eval/bytecode/compiler.h"

namespace cgt::bytecode {
namespace {

/// Whether its name alone is a call of it, as `tiny` is.
bool stands_alone(const Builtin& builtin) { return builtin.least_arguments == 0 && builtin.most_arguments <= 1; }

}  // namespace

void Compiler::name(NodeId id, Register to) {
  const Binding& binding = document_.binding(id);
  const Definition* definition = document_.definition(id);
  if (binding.kind == Binding::Kind::variable) {
    emit(Op::copy, id, to, binding.slot);
  } else if (binding.kind == Binding::Kind::outcome) {
    constant(Value::of_outcome(static_cast<Outcome>(binding.index)), id, to);
  } else if (binding.kind == Binding::Kind::builtin && stands_alone(builtins()[binding.index])) {
    builtin_call(id, binding.index, {}, to);
  } else if (definition != nullptr && definition->kind == Definition::Kind::value) {
    invoke(definition->is_loopy ? Op::call_loopy : Op::call, id, library_.function(*definition), {}, to);
  } else {
    emit(Op::refuse, id);
  }
}

Function* Compiler::function_called(NodeId id) {
  const Definition* callee = tree_.kind(id) == NodeKind::call ? document_.definition(tree_.child(id)) : nullptr;
  const bool fits = callee != nullptr && callee->kind == Definition::Kind::function &&
                    callee->parameter_count + 1 == tree_.children(id).size();
  return fits ? &library_.function(*callee) : nullptr;
}

void Compiler::call(NodeId id, Register to) {
  const std::span<const NodeId> arguments = tree_.children(id).subspan(1);
  const Binding& binding = document_.binding(tree_.child(id));
  if (binding.kind == Binding::Kind::builtin) return builtin_call(id, binding.index, arguments, to);
  if (Function* function = function_called(id)) {
    return invoke(function->definition.is_loopy ? Op::call_loopy : Op::call, id, *function, arguments, to);
  }
  if (binding.kind != Binding::Kind::variable) return void(emit(Op::refuse, id));
  emit(Op::require, id, binding.slot).detail = static_cast<std::uint8_t>(Requirement::function);
  std::vector<Register> operands{binding.slot};
  for (const NodeId each : arguments) operands.push_back(argument(each, nullptr, 0));
  emit_with_operands(Op::call_variable, id, to, operands);
}

void Compiler::invoke(Op op, NodeId id, Function& function, std::span<const NodeId> arguments, Register to) {
  const Temporaries temporaries(*this);
  std::vector<Register> operands;
  for (Register slot = 0; slot < function.definition.captured; ++slot) operands.push_back(slot);
  for (std::uint32_t i = 0; i < arguments.size(); ++i) operands.push_back(argument(arguments[i], &function, i));
  emit_with_operands(op, id, to, operands);
  program_.code.back().function = &function;
}

/// Only here may a function's name stand alone.
Register Compiler::argument(NodeId id, const Function* callee, std::uint32_t index) {
  if (tree_.kind(id) != NodeKind::name) return operand(id);
  const Binding& binding = document_.binding(id);
  const Definition* definition = document_.definition(id);
  if (definition != nullptr && definition->kind == Definition::Kind::function) {
    const Register to = temporary();
    invoke(Op::pass_function, id, library_.function(*definition), {}, to);
    return to;
  }
  if (binding.kind != Binding::Kind::builtin) return operand(id);
  if (stands_alone(builtins()[binding.index]) && (callee == nullptr || !calls_parameter(callee->definition, index))) {
    return operand(id);
  }
  const Register to = temporary();
  emit(Op::pass_function, id, to);
  return to;
}

void Compiler::emit_with_operands(Op op, NodeId id, Register to, std::span<const Register> operands) {
  emit(op, id, to, static_cast<Register>(program_.operands.size()), static_cast<Register>(operands.size()));
  program_.operands.insert(program_.operands.end(), operands.begin(), operands.end());
}

void Compiler::builtin_call(NodeId id, std::uint32_t index, std::span<const NodeId> arguments, Register to) {
  const Builtin& builtin = builtins()[index];
  if (arguments.size() < builtin.least_arguments || arguments.size() > builtin.most_arguments) {
    return void(emit(Op::refuse, id));
  }
  if (builtin.role == Builtin::Role::mex && tries_shortcuts_ && arguments.size() == 1) {
    const bool is_set = tree_.kind(arguments[0]) == NodeKind::set;
    if (is_set || Item(tree_, arguments[0]).has_cases()) {
      return mex(id, is_set ? tree_.children(arguments[0]) : arguments, to, [&] { fold(id, index, arguments, to); });
    }
  }
  if (builtin.fold != nullptr) return fold(id, index, arguments, to);
  const auto in_general = [&] {
    const bool keeps_terms = builtin.trait == Builtin::Trait::keeps_terms;
    const bool is_lone = arguments.size() == 1 && !keeps_terms;
    const Register first = is_lone ? operand(arguments[0]) : temporary(arguments.size());
    for (Register i = 0; i < arguments.size() && !is_lone; ++i) {
      keeps_terms ? terms(arguments[i], first + i) : value(arguments[i], first + i);
    }
    Label end;
    if (builtin.role == Builtin::Role::length) emit(Op::length, id, to, first), jump_to(end);
    emit(Op::call_builtin, id, to, first, static_cast<Register>(arguments.size())).builtin = &builtin;
    land(end);
  };
  const bool asks_outcome = builtin.role == Builtin::Role::outcome;
  if (!(asks_outcome || builtin.role == Builtin::Role::grundy) || arguments.size() != 1 ||
      !has_impartial_positions(arguments[0])) {
    return in_general();
  }
  const auto by_grundy = [&](Label& otherwise) {
    grundy(arguments[0], to, otherwise);
    if (asks_outcome) emit(Op::to_outcome, id, to, to);
  };
  attempt(id, by_grundy, in_general);
}

void Compiler::fold(NodeId id, std::uint32_t index, std::span<const NodeId> arguments, Register to) {
  const Builtin& builtin = builtins()[index];
  const bool is_lone = arguments.size() == 1 && !Item(tree_, arguments[0]).has_cases() && !gives_members(arguments[0]);
  Label stop;
  if (!is_lone && (builtin.role == Builtin::Role::all || builtin.role == Builtin::Role::any)) {
    const bool sought = builtin.role == Builtin::Role::any;
    return truth_value(id, to, [&](Label& if_false) {
      each_item(arguments, [&](NodeId item) { condition(item, sought, sought ? stop : if_false); });
      if (sought) emit(Op::jump, id), jump_to(if_false);
      land(stop);
    });
  }
  const Register state = temporary();
  emit(Op::start_fold, id, state);
  each_item(arguments, [&](NodeId item) {
    Instruction& add = emit(Op::fold, item, state, operand(item));
    add.builtin = &builtin;
    add.when = is_lone;
    jump_to(stop);
  });
  land(stop);
  emit(Op::finish_fold, id, to, state).builtin = &builtin;
}

}  // namespace cgt::bytecode
