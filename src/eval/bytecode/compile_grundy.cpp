// Impartial games by their Grundy values alone. Such code makes no form. Where it meets a game whose Grundy value is
// not at hand, it jumps to the general code for the same expression, which starts afresh: evaluating has no effects.

#include <algorithm>

#include "eval/bytecode/compiler.h"

namespace cgt::bytecode {
namespace {

/// The `… for …` of `sum(… for …)`, or `no_node`.
NodeId summed_comprehension(const Document& document, NodeId id) {
  const Tree& tree = document.tree();
  const bool is_sum = role_of(document, id) == Builtin::Role::sum && tree.children(id).size() == 2;
  return is_sum && Item(tree, tree.child(id, 1)).has_cases() ? tree.child(id, 1) : no_node;
}

}  // namespace

bool Compiler::has_impartial_positions(NodeId id) {
  if (!tries_shortcuts_ || conventions_ != 0) return false;
  id = ungrouped(tree_, id);
  if (tree_.kind(id) == NodeKind::sum) {
    return std::ranges::any_of(tree_.children(id), [&](NodeId term) { return has_impartial_positions(term); });
  }
  if (const NodeId terms = summed_comprehension(document_, id); terms != no_node) {
    return has_impartial_positions(tree_.child(terms));
  }
  const Function* function = function_called(id);
  return function != nullptr && function->is_impartial_ruleset && !function->definition.is_loopy;
}

void Compiler::grundy(NodeId id, Register to, Label& otherwise) {
  const Temporaries temporaries(*this);
  id = ungrouped(tree_, id);
  const auto add = [&](NodeId term) {
    const Temporaries inner(*this);
    const Register next = temporary();
    grundy(term, next, otherwise);
    emit(Op::nim_sum, id, to, to, next);
  };
  const std::span<const NodeId> parts = tree_.children(id);
  if (tree_.kind(id) == NodeKind::conditional)
    return each_branch(id, [&](NodeId branch) { grundy(branch, to, otherwise); });
  if (tree_.kind(id) == NodeKind::sum) {
    // An impartial game is its own negative.
    grundy(parts[0], to, otherwise);
    std::ranges::for_each(parts.subspan(1), add);
    return;
  }
  if (const NodeId terms = summed_comprehension(document_, id); terms != no_node) {
    emit(Op::integer, id, to, 0);
    return each_item({&terms, 1}, add);
  }
  if (Function* function = function_called(id); function != nullptr && !function->definition.is_loopy) {
    invoke(Op::call_grundy, id, *function, parts.subspan(1), to);
  } else {
    emit(Op::to_grundy, id, to, operand(id));
  }
  jump_to(otherwise);
}

void Compiler::mex(NodeId id, std::span<const NodeId> items, Register to, FunctionRef<void()> in_general) {
  const Register mark = temporary();
  const auto of_naturals = [&](Label& otherwise) {
    emit(Op::start_mex, id, mark);
    each_item(items, [&](NodeId item) {
      const Register member = operand(item);
      emit(Op::push_grundy, id, member, mark);
      jump_to(otherwise);
    });
    emit(Op::finish_mex, id, to, mark);
  };
  attempt(id, of_naturals, [&] {
    emit(Op::drop_mex, id, mark);
    in_general();
  });
}

void Compiler::impartial_position(NodeId set) {
  const Register mark = temporary();
  const auto by_mex = [&](Label& otherwise) {
    emit(Op::start_mex, set, mark).when = true;
    jump_to(otherwise);
    each_item(tree_.children(set), [&](NodeId item) {
      const Register option = temporary();
      grundy(item, option, otherwise);
      emit(Op::push_grundy, set, option, mark);
    });
    emit(Op::give_mex, set, mark);
  };
  attempt(set, by_mex, [&] {
    emit(Op::drop_mex, set, mark);
    emit(Op::give_set, set, 0, piled_members(set));
  });
}

}  // namespace cgt::bytecode
