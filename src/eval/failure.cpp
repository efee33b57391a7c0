// Turns a fault into an EvalError that names its case.

#include "base/format.h"
#include "eval/interpreter.h"
#include "eval/value_text.h"

namespace cgt {

std::string case_text(Calculator& calc, const Document& document, NodeId id, std::span<const Value> variables) {
  // This is short work, and a verdict must not be lost for want of time to name its case.
  Budget unlimited;
  const BudgetScope scope(calc, unlimited);
  std::string text;
  for (const Variable& variable : document.variables_at(id)) {
    const Value& value = variables[variable.slot];
    if (variable.is_parameter || value.is(Value::Kind::none)) continue;
    text += formatted("{}{} = {}", text.empty() ? "" : ", ", document.tree().name(variable.declared),
                      short_written_text(calc, value, variable_length).text);
  }
  return text;
}

Diagnostic diagnostic_of(const std::runtime_error& error, Span span) {
  const auto* misuse = dynamic_cast<const Misuse*>(&error);
  const Code code = dynamic_cast<const LimitError*>(&error) != nullptr ? Code::limit : Code::type_error;
  Diagnostic diagnostic(misuse != nullptr ? misuse->code() : code, span, error.what());
  if (misuse != nullptr && !misuse->note().empty()) diagnostic.note(misuse->note());
  return diagnostic;
}

void Interpreter::add_case(Frame& frame, NodeId id, Diagnostic& diagnostic) {
  if (const std::string text = case_at(frame, id); !text.empty()) diagnostic.message += formatted(" (for {})", text);
}

void Interpreter::fail(Frame& frame, NodeId id, Diagnostic diagnostic) {
  add_case(frame, id, diagnostic);
  throw EvalError(std::move(diagnostic));
}

void Interpreter::fail(Frame& frame, NodeId id, std::string message, Code code) {
  fail(frame, id, Diagnostic(code, frame.tree.span(id), std::move(message)));
}

void Interpreter::fail(Frame& frame, NodeId id, Span span, const std::runtime_error& error) {
  fail(frame, id, diagnostic_of(error, span));
}

}  // namespace cgt
