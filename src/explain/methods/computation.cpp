#include "explain/methods/computation.h"

#include <algorithm>

#include "eval/coerce.h"

namespace cgt {
namespace {

constexpr int most_definitions_followed = 4;

/// The short names are taught under the long ones.
const Builtin* builtin_named(std::string_view name) {
  const std::string_view usual = name == "LS" ? "left_stop" : name == "RS" ? "right_stop" : name;
  return &*std::ranges::find(builtins(), usual, &Builtin::name);
}

bool is_nim_sum(const Tree& tree, NodeId id) {
  return tree.kind(id) == NodeKind::ordinal && std::ranges::all_of(tree.children(id).subspan(1), [&](NodeId part) {
           return tree[part].joint == Joint::nim_sum;
         });
}

std::optional<Computation> trace(Interpreter& interpreter, Frame& frame, NodeId id, int depth) {
  const Tree& tree = frame.tree;
  id = ungrouped(tree, id);
  if (tree.kind(id) == NodeKind::conditional) {
    const NodeId branch = branch_of(tree, id, [&](NodeId test) { return interpreter.evaluate_truth(frame, test); });
    return trace(interpreter, frame, branch, depth);
  }
  const bool is_call = tree.kind(id) == NodeKind::call;
  const auto operands = [&] {
    std::vector<Value> values;
    for (const NodeId part : tree.children(id).subspan(is_call ? 1 : 0)) {
      values.push_back(interpreter.evaluate(frame, part));
    }
    return values;
  };
  if (is_nim_sum(tree, id)) {
    Computation sum{builtin_named("xor"), operands(), interpreter.evaluate(frame, id)};
    return std::ranges::all_of(sum.arguments, is_plain_number) ? std::optional(std::move(sum)) : std::nullopt;
  }
  if (!is_call && tree.kind(id) != NodeKind::name) return std::nullopt;
  if (const Builtin* builtin = is_call ? builtin_called(frame.document, id) : nullptr) {
    if (builtin->entry != nullptr || builtin->role == Builtin::Role::notation) return std::nullopt;
    return Computation{builtin_named(builtin->name), operands(), interpreter.evaluate(frame, id)};
  }

  const Definition* definition = frame.document.definition(is_call ? tree.child(id) : id);
  if (definition == nullptr || definition->body == no_node || definition->is_loopy || definition->captured > 0 ||
      depth == most_definitions_followed) {
    return std::nullopt;
  }
  const std::vector<Value> arguments = operands();
  if (arguments.size() != definition->parameter_count) return std::nullopt;
  Frame inner(*definition->document, definition->frame_size);
  for (std::uint32_t slot = 0; slot < arguments.size(); ++slot) inner[slot] = arguments[slot];
  return trace(interpreter, inner, definition->body, depth + 1);
}

}  // namespace

bool Computation::is_measure() const {
  constexpr std::string_view names[] = {"atomic_weight", "birthday",   "count",      "grundy",      "left_stop",
                                        "left_wall",     "len",        "mean",       "mex",         "period",
                                        "preperiod",     "right_stop", "right_wall", "temperature", "xor"};
  return std::ranges::find(names, name()) != std::end(names);
}

std::vector<Integer> Computation::integers(Calculator& calc) const {
  const bool is_lone_collection = arguments.size() == 1 && arguments[0].is_collection();
  std::vector<Integer> numbers;
  for (const Value& member : is_lone_collection ? arguments[0].members() : arguments) {
    numbers.push_back(to_integer(calc, member));
  }
  return numbers;
}

std::optional<Computation> computation_at(Interpreter& interpreter, Frame& frame, NodeId id) {
  try {
    return trace(interpreter, frame, id, 0);
  } catch (const EvalError&) {
    // An argument need have no value by itself: `any` stops before the cases that have none.
    return std::nullopt;
  }
}

}  // namespace cgt
