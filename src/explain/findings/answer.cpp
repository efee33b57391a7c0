// The values that were asked for. A hole gets a fix for one case, and a table for many.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/value_text.h"
#include "explain/findings/findings.h"
#include "explain/phrases.h"
#include "verdict/logic.h"

namespace cgt {
namespace {

constexpr std::size_t answer_length = 200;
constexpr std::size_t result_length = 400;

std::string text_of(Wording& wording, const Value& value, std::size_t length) {
  const Style style = wording.settings.style;
  return wording.settings.full_values ? value_text(wording.calc, value, style)
                                      : short_value_text(wording.calc, value, length, style).text;
}

std::string text_of(Wording& wording, const finding::Answer::Row& row, bool as_form) {
  if (const Value* value = std::get_if<Value>(&row.answer)) {
    return as_form ? short_written_text(wording.calc, *value, answer_length, wording.settings.style).text
                   : text_of(wording, *value, answer_length);
  }
  return std::string(sign_of(std::get<Relation>(row.answer), wording.settings.style));
}

bool lists_truths(const Value& value) {
  const auto is_truth = [](const Value& member) { return member.is(Value::Kind::truth) || lists_truths(member); };
  return value.is_stored() && std::ranges::any_of(value.stored(), is_truth);
}

void add_to_value(Wording& wording, std::string_view joint, std::string_view text) {
  wording.value.append(wording.value.empty() ? "" : joint).append(text);
}

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::Answer& found) {
  const bool is_relation = wording.tree.kind(found.hole) != NodeKind::hole;
  const bool as_form = !is_relation && asks_for_a_form(wording.tree, found.hole);
  const std::string_view what = is_relation ? "relation" : as_form ? "form" : "value";
  if (!is_ranged(wording.document, found.hole)) {
    const std::string answer = text_of(wording, found.rows.front(), as_form);
    add_to_value(wording, ", ", answer);
    const std::string shown = shorten(answer, answer_length);
    Diagnostic diagnostic(Code::hole, span, formatted("the {} is {}", what, shown));
    const std::variant<Value, Relation>& truth = found.rows.front().answer;
    const std::optional<std::string> source = is_relation
                                                  ? wording.source_for(std::get<Relation>(truth), found.hole)
                                                  : wording.source_for(std::get<Value>(truth), found.hole, as_form);
    if (source) diagnostic.fix("write " + shorten(shown, 60), span, *source);
    return diagnostic;
  }
  Diagnostic diagnostic(
      Code::hole, span,
      formatted("the {}, in {}{}:", what, found.is_endless ? "the first " : "", counted(found.cases, "case")));
  for (const finding::Answer::Row& row : found.rows) {
    enter_case(wording.frame, row.variables);
    diagnostic.note(
        formatted("{}: {}", wording.interpreter.case_at(wording.frame, found.hole), text_of(wording, row, as_form)));
    add_to_value(wording, wording.settings.full_values ? "\n" : "; ", diagnostic.notes.back());
  }
  if (found.cases > found.rows.size()) diagnostic.note(formatted("and {} more", found.cases - found.rows.size()));
  return diagnostic;
}

Diagnostic word(Wording& wording, Span span, const finding::Result& found) {
  wording.value = text_of(wording, found.value, result_length);
  // At the prompt, a value is what was asked for.
  if (lists_truths(found.value) && !wording.settings.full_values) {
    return Diagnostic(Code::proof_gap, span, "this is only a list of truth values, so it claims nothing")
        .note("to claim each of them, leave out the brackets, or write all(…) around it");
  }
  return {Code::value, span, formatted("the value is {}", shorten(wording.value, 2 * result_length))};
}

}  // namespace cgt
