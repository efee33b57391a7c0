// Names, and calls of the user's functions, which are memoised.

#include <utility>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/call_site.h"
#include "eval/interpreter.h"
#include "eval/loopy_definitions.h"
#include "eval/memo.h"

namespace cgt {
namespace {

std::string signature_of(const Definition& function) {
  std::string text;
  for (const NodeId parameter : function.parameters()) {
    text += formatted("{}{}", text.empty() ? "" : ", ", function.document->tree().name(parameter));
  }
  return formatted("{}({})", function.name(), text);
}

[[noreturn]] void refuse_bare_function(std::string_view name, std::string_view signature) {
  throw Misuse(formatted("`{}` is a function, and needs its arguments: {}", name, signature));
}

/// The value of a variable or a numeral that is a small integer, or else a negative number.
std::int64_t natural_leaf(Frame& frame, NodeId id) {
  const NodeKind kind = frame.tree.kind(id);
  if (kind == NodeKind::number) return frame.tree.small_number(id) ? *frame.tree.small_number(id) : std::int64_t{-1};
  const Binding& binding = frame.document.binding(id);
  const bool is_variable = kind == NodeKind::name && binding.kind == Binding::Kind::variable;
  return is_variable && frame[binding.slot].is_small_integer() ? frame[binding.slot].small_integer() : -1;
}

/// Likewise for `n - k` and `n + 1` too: what a recursion mostly passes.
std::int64_t natural_argument(Frame& frame, NodeId id) {
  const Tree& tree = frame.tree;
  if (tree.kind(id) != NodeKind::sum || tree[id].child_count != 2) return natural_leaf(frame, id);
  const std::int64_t first = natural_leaf(frame, tree.child(id, 0));
  const std::int64_t second = natural_leaf(frame, tree.child(id, 1));
  if (first < 0 || second < 0) return -1;
  return tree[tree.child(id, 1)].joint == Joint::plus ? first + second : first - second;
}

}  // namespace

Value Interpreter::name(Frame& frame, NodeId id) {
  const Binding& binding = frame.document.binding(id);
  if (binding.kind == Binding::Kind::outcome) return Value::of_outcome(static_cast<Outcome>(binding.index));
  if (binding.kind == Binding::Kind::builtin) {
    const Builtin& builtin = builtins()[binding.index];
    if (builtin.least_arguments > 0 || builtin.most_arguments > 1) {
      refuse_bare_function(frame.tree.name(id), builtin.signature);
    }
    return call_builtin(frame, id, binding.index, {});
  }
  const Definition* definition = frame.document.definition(id);
  if (definition == nullptr) throw Misuse(formatted("`{}` is not defined", frame.tree.name(id)));
  if (definition->kind == Definition::Kind::function) {
    refuse_bare_function(definition->name(), signature_of(*definition));
  }
  return value_of(frame, id, *definition);
}

Value Interpreter::define(Frame& frame, const Definition& definition) {
  if (definition.is_loopy) {
    return at(frame, definition.body, [&] { return loopy_value(*this, frame, no_node, definition, frame); });
  }
  CallMemo& memo = memos_->of(definition.key, definition.captured);
  const CallMemo::Row row = memo.row_for(&frame[0], calc_.budget());
  Value value = memo.result(row);
  if (value.is(Value::Kind::none) && definition.captured == 0) value = shared_.find(definition.key);
  if (value.is(Value::Kind::none)) value = evaluate(frame, definition.body);
  if (definition.captured == 0) shared_.keep(definition.key, value);
  return memo.result(row) = value;
}

Value Interpreter::value_of(Frame& frame, NodeId place, const Definition& definition) {
  Frame inner(*definition.document, definition.frame_size);
  for (std::uint32_t slot = 0; slot < definition.captured; ++slot) inner[slot] = frame[slot];
  return apply(frame, place, definition, inner);
}

Value Interpreter::call(Frame& frame, NodeId id) {
  const std::span<const NodeId> parts = frame.tree.children(id);
  const std::span<const NodeId> arguments = parts.subspan(1);
  const Binding& binding = frame.document.binding(parts[0]);
  if (binding.kind == Binding::Kind::builtin) return call_builtin(frame, id, binding.index, arguments);
  const Definition* function = frame.document.definition(parts[0]);
  if (function == nullptr || function->kind != Definition::Kind::function ||
      function->parameter_count != arguments.size()) {
    refuse_call(frame, id);
  }
  SmallCalls::Key key;
  bool is_small = function->captured == 0 && !function->is_loopy;
  for (const NodeId argument : arguments) is_small = is_small && key.add(natural_argument(frame, argument));
  if (!is_small) return call_function(frame, id, *function);
  SmallCalls& cache = memos_->of(function->key, function->parameter_count).small_calls;
  if (const Value* known = cache.find(key)) return *known;
  Value result = call_function(frame, id, *function);
  cache.keep(key, result);
  return result;
}

[[gnu::noinline]] Value Interpreter::call_function(Frame& frame, NodeId id, const Definition& function) {
  Frame inner(*function.document, function.frame_size);
  std::uint32_t slot = 0;
  for (; slot < function.captured; ++slot) inner[slot] = frame[slot];
  for (const NodeId argument : frame.tree.children(id).subspan(1)) inner[slot++] = evaluate(frame, argument);
  return apply(frame, id, function, inner);
}

[[gnu::noinline]] Value Interpreter::call_builtin(Frame& frame, NodeId id, std::uint32_t index,
                                                  std::span<const NodeId> arguments) {
  const Builtin& builtin = builtins()[index];
  if (arguments.size() < builtin.least_arguments || arguments.size() > builtin.most_arguments) {
    throw Misuse(wrong_count(builtin.signature, builtin.least_arguments, builtin.most_arguments, arguments.size()));
  }
  if (builtin.fold != nullptr) {
    const std::unique_ptr<Fold> fold = builtin.fold();
    const bool is_lone = arguments.size() == 1 && frame.tree.kind(arguments[0]) != NodeKind::ranged;
    each_item(frame, arguments, [&](NodeId item, const Value& value) {
      return at(frame, item, [&] {
        return is_lone ? (fold_lone_argument(calc_, builtin, *fold, value), true) : fold->add(calc_, value);
      });
    });
    return fold->result(calc_);
  }
  std::vector<Value> values;
  for (const NodeId node : arguments) {
    values.push_back(builtin.trait == Builtin::Trait::keeps_terms ? evaluate_terms(frame, node)
                                                                  : evaluate(frame, node));
  }
  const auto site = [&](std::size_t argument) -> std::optional<Call::Enclosing> {
    if (activation_ == nullptr) return std::nullopt;
    const Definition& function = *activation_->definition;
    return enclosing_call(calc_, function, {&frame[function.captured], function.parameter_count}, id, argument);
  };
  Call call(calc_, builtin, values, site);
  try {
    return call.run();
  } catch (const std::runtime_error& error) {
    fail(frame, id, place_of_fault(frame.document, id, call, error), error);
  }
}

void Interpreter::refuse_call(Frame& frame, NodeId id) {
  const NodeId callee = frame.tree.child(id);
  const std::string_view name = frame.tree.name(callee);
  const std::size_t count = frame.tree.children(id).size() - 1;
  const Definition* function = frame.document.definition(callee);
  if (function != nullptr && function->kind == Definition::Kind::function) {
    throw Misuse(wrong_count(signature_of(*function), function->parameter_count, function->parameter_count, count));
  }
  std::string note = count == 1 ? formatted("for a product, write {} * (…)", name) : "";
  if (vocabulary().find(name) != nullptr) note = "it hides the built-in function of that name";
  throw Misuse(formatted("`{}` is a value, not a function", name), note);
}

Value Interpreter::apply(Frame& caller, NodeId place, const Definition& definition, Frame& frame) {
  if (definition.is_loopy) return loopy_value(*this, caller, place, definition, frame);
  CallMemo& memo = memos_->of(definition.key, definition.captured + definition.parameter_count);
  const CallMemo::Row row = memo.row_for(&frame[0], calc_.budget());
  if (const Value& known = memo.result(row); !known.is(Value::Kind::none)) return known;
  // A long run of `let`s, each using the last, is no recursion.
  const std::size_t depth =
      (activation_ == nullptr ? 0 : activation_->depth) + (definition.kind == Definition::Kind::function ? 1 : 0);
  return compute({&caller, place, &definition, &frame, activation_, depth}, memo, row);
}

Value Interpreter::evaluate_body(Frame& caller, NodeId place, const Definition& definition, Frame& inner) {
  const Activation activation{&caller, place,       &definition,
                              &inner,  activation_, activation_ == nullptr ? 0 : activation_->depth};
  struct Running {
    const Activation*& current;
    ~Running() { current = current->outer; }
  } const running{activation_};
  activation_ = &activation;
  return evaluate(inner, definition.body);
}

Value Interpreter::compute(const Activation& activation, CallMemo& memo, std::uint32_t row) {
  const Definition& definition = *activation.definition;
  if (memo.is_running(row)) {
    throw Misuse(formatted("{} needs its own result", call_text(definition, *activation.frame)),
                 "each call must lead to simpler ones, down to a case that needs none; for a game in which play can "
                 "repeat, write `let loopy`",
                 Code::cycle);
  }
  if (activation.depth > limits::call_depth) {
    throw Misuse("calls are more than 100,000 deep",
                 formatted("does `{}` have a case that ends the recursion?", definition.name()), Code::limit);
  }
  const bool is_shared = definition.kind == Definition::Kind::value && definition.captured == 0;
  Value result = is_shared ? shared_.find(definition.key) : Value();
  if (result.is(Value::Kind::none)) {
    struct Running {
      const Activation*& current;
      CallMemo& memo;
      CallMemo::Row row;
      ~Running() {
        current = current->outer;
        memo.set_running(row, false);
      }
    } const running{activation_, memo, row};
    activation_ = &activation;
    memo.set_running(row, true);
    result = evaluate(*activation.frame, definition.body);
    if (is_shared) shared_.keep(definition.key, result);
  }
  return memo.result(row) = result;
}

}  // namespace cgt
