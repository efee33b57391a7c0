// Loops, and the lists, sets and games that they fill.

#include <algorithm>
#include <array>

#include "base/error.h"
#include "eval/bytecode/bounds.h"
#include "eval/bytecode/compiler.h"

namespace cgt::bytecode {
namespace {

/// The clause that a comprehension selects from, if its body is just that clause's variable.
NodeId clause_selected_from(const Document& document, std::span<const NodeId> items) {
  const Tree& tree = document.tree();
  if (items.size() != 1) return no_node;
  const Item item(tree, items[0]);
  const Variable* variable = tree.kind(item.body) == NodeKind::name ? document.variable(item.body) : nullptr;
  if (variable == nullptr || item.clauses.empty() || tree.kind(item.clauses[0]) != NodeKind::for_clause) return no_node;
  return tree.child(item.clauses[0]) == variable->declared ? item.clauses[0] : no_node;
}

std::span<const NodeId> items_of(const Tree& tree, const NodeId& id) {
  return tree.kind(id) == NodeKind::ranged ? std::span(&id, 1) : tree.children(id);
}

}  // namespace

void Compiler::each_case(std::span<const NodeId> clauses, FunctionRef<void()> compile) {
  if (clauses.empty()) return compile();
  const Temporaries temporaries(*this);
  const NodeId clause = clauses[0];
  const auto further = [&] { each_case(clauses.subspan(1), compile); };
  const std::span<const NodeId> parts = tree_.children(clause);
  const NodeId source = parts.back();
  Label past;
  if (tree_.kind(clause) == NodeKind::where_clause) {
    condition(source, false, past);
    further();
    return land(past);
  }
  const Register variable = document_.binding(parts[0]).slot;
  if (tree_.kind(clause) == NodeKind::with_clause) {
    emit(Op::copy, clause, variable, operand(source));
    return further();
  }
  if (parts.size() > 2 || tree_.kind(source) != NodeKind::range) {
    const Register collection = temporary();
    emit(Op::enter_collection, source, collection, operand(source));
    if (clause == selection_.first) emit(Op::note_options, source, selection_.second, collection);
    return each_choice(clause, parts.first(parts.size() - 1), collection, further);
  }
  each_integer(clauses, compile);
}

/// The commonest loop, over a range, makes no list. It ends early where the next clause bounds its variable.
void Compiler::each_integer(std::span<const NodeId> clauses, FunctionRef<void()> compile) {
  const NodeId range = tree_.child(clauses[0], 1);
  const Register variable = document_.binding(tree_.child(clauses[0])).slot;
  const NodeId bound =
      clauses.size() > 1 && conventions_ == 0 ? upper_bound_in(document_, clauses[1], variable) : no_node;
  const Register first = integer_operand(tree_.child(range, 0), temporary());
  const Register last = integer_operand(tree_.child(range, 1), temporary());
  Label past;
  emit(Op::enter_range, range, variable, first, last);
  jump_to(past);
  const std::size_t body = program_.code.size();
  Label is_beyond;
  std::array<Register, 2> sides{};
  if (bound != no_node) {
    sides[0] = operand(tree_.child(bound, 0));
    sides[1] = operand(tree_.child(bound, 2));
    compare(bound, sides[0], sides[1], false, is_beyond);
  }
  each_case(clauses.subspan(bound != no_node ? 2 : 1), compile);
  const std::size_t next = program_.code.size();
  emit(Op::next_integer, range, variable, last);
  jump_back_to(body);
  if (bound != no_node) {
    emit(Op::jump, range);
    jump_to(past);
    land(is_beyond);
    emit(Op::test_integers, range, sides[0], sides[1]);
    jump_to(past);
    emit(Op::jump, range);
    jump_back_to(next);
  }
  land(past);
}

void Compiler::each_choice(NodeId clause, std::span<const NodeId> variables, Register collection,
                           FunctionRef<void()> compile) {
  if (variables.empty()) return compile();
  each_member(clause, document_.binding(variables[0]).slot, collection,
              [&] { each_choice(clause, variables.subspan(1), collection, compile); });
}

void Compiler::each_member(NodeId id, Register member, Register collection, FunctionRef<void()> compile) {
  const Register count = temporary();
  Label test;
  emit(Op::integer, id, count, 0);
  emit(Op::jump, id);
  jump_to(test);
  const std::size_t body = program_.code.size();
  compile();
  land(test);
  emit(Op::next_member, id, member, collection, count);
  jump_back_to(body);
}

/// Whether the item is like `1, 2, ..., 9`.
bool Compiler::gives_members(NodeId item) const {
  return tree_.kind(item) == NodeKind::progression && tree_[item].as<Progression>() == Progression::bounded;
}

void Compiler::each_item(std::span<const NodeId> items, FunctionRef<void(NodeId)> compile) {
  for (const NodeId id : items) {
    const Item item(tree_, id);
    each_case(item.clauses, [&] {
      const Temporaries temporaries(*this);
      if (!gives_members(item.body)) return compile(item.body);
      const Register list = operand(item.body);
      const auto outer = std::exchange(walked_, {item.body, temporary()});
      each_member(item.body, walked_.second, list, [&] { compile(item.body); });
      walked_ = outer;
    });
  }
}

Register Compiler::piled_members(NodeId id) {
  const Register mark = temporary();
  emit(Op::mark, id, mark);
  each_item(items_of(tree_, id), [&](NodeId item) {
    const Register member = operand(item);
    emit(Op::push_member, id, member, mark).detail = member >= program_.first_temporary ? 1 : 0;
  });
  return mark;
}

void Compiler::collection(NodeId id, Register to) {
  const std::span<const NodeId> items = items_of(tree_, id);
  const auto is_numeral = [&](NodeId item) { return tree_.kind(item) == NodeKind::number && tree_.small_number(item); };
  if (tree_.kind(id) == NodeKind::list && conventions_ == 0 && std::ranges::all_of(items, is_numeral) &&
      items.size() <= limits::collection_size) {
    std::vector<Value> members;
    for (const NodeId item : items) members.push_back(Value::of_integer(tree_.small_number(item).value_or(0)));
    return constant(Value::of_list(std::move(members)), id, to);
  }
  const NodeId selected = clause_selected_from(document_, items);
  const Register lists_options = temporary();
  if (selected != no_node) emit(Op::truth, id, lists_options);
  const auto outer = std::exchange(selection_, {selected, lists_options});
  const Register mark = piled_members(id);
  selection_ = outer;
  Instruction& make = emit(tree_.kind(id) == NodeKind::set ? Op::make_set : Op::make_list, id, to, mark, lists_options);
  make.detail = selected != no_node ? 1 : 0;
}

Register Compiler::piled_options(NodeId id) {
  const Register marks = temporary(2);
  const auto side = [&](NodeId list, Register mark) {
    emit(Op::mark, id, mark);
    each_item(tree_.children(list), [&](NodeId item) { emit(Op::push_option, item, operand(item), mark, id); });
  };
  const NodeId first = tree_.child(id);
  if (tree_.kind(id) == NodeKind::braces) {
    side(first, marks);
    side(tree_.child(id, 1), marks + 1);
    return marks;
  }
  side(tree_.kind(first) == NodeKind::options || tree_.kind(first) == NodeKind::set ? first : id, marks);
  emit(Op::mark, id, marks + 1);
  emit(Op::push_negatives, id, marks);
  return marks;
}

}  // namespace cgt::bytecode
