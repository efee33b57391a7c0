// Places an error in the statement's own text, however deep in calls it arose.

#include "base/format.h"
#include "bind/bind.h"
#include "eval/bytecode/machine.h"
#include "eval/value_text.h"

namespace cgt::bytecode {

void Machine::refuse(const Instruction& in) {
  const Document& document = *program().document;
  const Tree& tree = document.tree();
  const bool is_call = tree.kind(in.node) == NodeKind::call;
  const NodeId callee = is_call ? tree.child(in.node) : in.node;
  const std::string_view name = tree.name(callee);
  const Binding& binding = document.binding(callee);
  const Builtin* builtin = binding.kind == Binding::Kind::builtin ? &builtins()[binding.index] : nullptr;
  const Definition* definition = document.definition(callee);
  const bool is_function = definition != nullptr && definition->kind == Definition::Kind::function;
  if (!is_call) {
    if (builtin == nullptr && !is_function) throw Misuse(formatted("`{}` is not defined", name));
    throw Misuse(formatted("`{}` is a function, and needs its arguments: {}", name,
                           builtin != nullptr ? std::string(builtin->signature) : signature_of(*definition)));
  }
  const std::size_t count = tree.children(in.node).size() - 1;
  if (builtin != nullptr)
    throw Misuse(wrong_count(builtin->signature, builtin->least_arguments, builtin->most_arguments, count));
  if (is_function) throw Misuse(wrong_count(*definition, count));
  std::string note = count == 1 ? formatted("for a product, write {} * (…)", name) : "";
  if (vocabulary().find(name) != nullptr) note = "it hides the built-in function of that name";
  throw Misuse(formatted("`{}` is a value, not a function", name), note);
}

std::string Machine::call_text(const Definition& definition, std::span<const Value> arguments) {
  std::string text(definition.name());
  if (definition.kind != Definition::Kind::function) return text;
  text += '(';
  for (std::uint32_t i = 0; i < definition.parameter_count; ++i) {
    if (i > 0) text += ", ";
    text += short_written_text(calc_, arguments[definition.captured + i], variable_length).text;
  }
  return text + ')';
}

void Machine::fail(NodeId id, Diagnostic diagnostic) {
  const auto variables_of = [&](const Activation& call) {
    return std::span<const Value>(registers_).subspan(call.base, call.program->register_count);
  };
  const Activation& innermost = activations_.back();
  const bool has_origin = origin_.frame != nullptr;
  const Document& document = has_origin ? origin_.frame->document : *activations_.front().program->document;
  const std::span<const Value> variables = has_origin ? origin_.frame->variables() : variables_of(activations_.front());
  if (activations_.size() > 1 || (has_origin && innermost.function != nullptr)) {
    const Document& inner = *innermost.program->document;
    std::string where = formatted("in {}", call_text(innermost.function->definition, variables_of(innermost)));
    if (const std::string text = case_text(calc_, inner, id, variables_of(innermost)); !text.empty())
      where += ", for " + text;
    diagnostic.related.push_back({&inner != &document ? inner.shared_source() : nullptr, diagnostic.span, where});
    id = has_origin ? origin_.place : activations_[1].call->node;
    diagnostic.span = document.tree().span(id);
    diagnostic.fixes.clear();
  }
  if (const std::string text = case_text(calc_, document, id, variables); !text.empty()) {
    diagnostic.message += formatted(" (for {})", text);
  }
  throw EvalError(std::move(diagnostic));
}

}  // namespace cgt::bytecode
