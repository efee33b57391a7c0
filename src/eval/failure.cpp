// Places an error in the statement's own text, however deep in calls it arose.

#include "base/format.h"
#include "eval/interpreter.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

constexpr std::size_t variable_length = 60;

}  // namespace

std::string Interpreter::case_at(Frame& frame, NodeId id) {
  // This is short work, and a verdict must not be lost for want of time to name its case.
  Budget unlimited;
  const BudgetScope scope(calc_, unlimited);
  std::string text;
  for (const Variable& variable : frame.document.variables_at(id)) {
    const Value& value = frame[variable.slot];
    if (variable.is_parameter || value.is(Value::Kind::none)) continue;
    text += formatted("{}{} = {}", text.empty() ? "" : ", ", frame.tree.name(variable.declared),
                      short_written_text(calc_, value, variable_length).text);
  }
  return text;
}

void Interpreter::add_case(Frame& frame, NodeId id, Diagnostic& diagnostic) {
  if (const std::string text = case_at(frame, id); !text.empty()) diagnostic.message += formatted(" (for {})", text);
}

std::string Interpreter::call_text(const Definition& definition, Frame& frame) {
  std::string text(definition.name());
  if (definition.kind != Definition::Kind::function) return text;
  text += '(';
  for (std::uint32_t i = 0; i < definition.parameter_count; ++i) {
    if (i > 0) text += ", ";
    text += short_written_text(calc_, frame[definition.captured + i], variable_length).text;
  }
  return text + ')';
}

void Interpreter::fail(Frame& frame, NodeId id, Diagnostic diagnostic) {
  if (activation_ == nullptr) {
    add_case(frame, id, diagnostic);
    throw EvalError(std::move(diagnostic));
  }
  const Activation* outermost = activation_;
  while (outermost->outer != nullptr) outermost = outermost->outer;
  Frame& root = *outermost->caller;

  std::string where = formatted("in {}", call_text(*activation_->definition, frame));
  if (const std::string text = case_at(frame, id); !text.empty()) where += ", for " + text;
  const bool is_elsewhere = &frame.document != &root.document;
  diagnostic.related.push_back({is_elsewhere ? frame.document.shared_source() : nullptr, diagnostic.span, where});
  diagnostic.span = root.tree.span(outermost->place);
  diagnostic.fixes.clear();
  add_case(root, outermost->place, diagnostic);
  throw EvalError(std::move(diagnostic));
}

void Interpreter::fail(Frame& frame, NodeId id, std::string message, Code code) {
  fail(frame, id, Diagnostic(code, frame.tree.span(id), std::move(message)));
}

void Interpreter::fail(Frame& frame, NodeId id, Span span, const std::runtime_error& error) {
  const auto* misuse = dynamic_cast<const Misuse*>(&error);
  const bool is_limit = dynamic_cast<const LimitError*>(&error) != nullptr;
  Diagnostic diagnostic(misuse != nullptr ? misuse->code()
                        : is_limit        ? Code::limit
                                          : Code::type_error,
                        span, error.what());
  if (misuse != nullptr && !misuse->note().empty()) diagnostic.note(misuse->note());
  fail(frame, id, std::move(diagnostic));
}

}  // namespace cgt
