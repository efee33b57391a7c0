#include "explain/judge.h"

#include <algorithm>
#include <new>
#include <utility>

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/quotation.h"

namespace cgt {
namespace {

constexpr std::size_t value_length = 160;
constexpr std::size_t longest_source = 100'000;

// What a message may spend on one detail, and, once that has twice been in vain, on each further one.
constexpr Budget::Seconds a_moment{0.3};
constexpr Budget::Seconds an_instant{0.005};

/// The words that a value's text has outside its strings.
std::vector<std::string_view> names_in(std::string_view text) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = text[at] == '"' ? std::min(text.find('"', at + 1), text.size()) + 1 : at + 1;
    if (is_letter(text[at])) {
      while (end < text.size() && is_letter(text[end])) ++end;
      const std::string_view name = text.substr(at, end - at);
      if (name[0] != 'v' && std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
    at = end;
  }
  return names;
}

}  // namespace

Judge::Judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
             const Settings& settings, Verdict& verdict)
    : interpreter(interpreter),
      calc(interpreter.calculator()),
      document(document),
      tree(document.tree()),
      statement(statement),
      settings(settings),
      verdict(verdict),
      frame(document, statement.frame_size) {}

void Judge::each_case(std::span<const NodeId> clauses, FunctionRef<bool()> visit) {
  verdict.ranged = statement.outer != no_node || !clauses.empty();
  bool has_outer_case = false;
  bool has_case = false;
  bool is_inside = false;
  try {
    interpreter.each_case(frame, Item(tree, statement.outer).clauses, [&] {
      has_outer_case = is_inside = true;
      const bool go_on = interpreter.each_case(frame, clauses, [&] {
        has_case = true;
        ++verdict.cases;
        return visit();
      });
      is_inside = false;
      return go_on;
    });
  } catch (const EvalError&) {
    // A fault in the theorem's own range is reported there, and not by each step.
    if (is_inside) throw;
    has_outer_case = has_case = false;
  }
  if (has_case) return;
  if (has_outer_case) report_empty_range(clauses.front());
  if (!has_failed()) verdict.status = status_if_skipped(statement);
}

void Judge::report_empty_range(NodeId first_clause) {
  const bool is_for = tree.kind(first_clause) == NodeKind::for_clause;
  verdict.diagnostics
      .emplace_back(Code::empty_range, tree.span(first_clause), "there is no case here, so nothing was checked")
      .note(is_for ? "a range a..b is empty when b < a, and a `where` may rule out every case"
                   : "this condition is never true");
}

void Judge::report(NodeId id, Diagnostic diagnostic) {
  mark_reported(id);
  interpreter.add_case(frame, id, diagnostic);
  if (diagnostic.severity == Severity::error) verdict.status = Status::failed;
  verdict.diagnostics.push_back(std::move(diagnostic));
}

bool Judge::if_quick(FunctionRef<void()> work) {
  const auto start = Budget::Clock::now();
  Budget brief = calc.budget().within(wasted_ < 2 * a_moment ? a_moment : an_instant);
  try {
    const BudgetScope scope(calc, brief);
    work();
    return true;
  } catch (const Interrupted& interrupted) {
    if (interrupted.cause() == Interrupted::Cause::cancelled) throw;
  } catch (const EvalError&) {
  } catch (const std::runtime_error&) {
  } catch (const std::bad_alloc&) {
  }
  wasted_ += Budget::Clock::now() - start;
  return false;
}

std::optional<ShortText> Judge::value_text(const Value& value) {
  std::optional<ShortText> text;
  if_quick([&] { text = short_value_text(calc, value, value_length, settings.style); });
  return text;
}

std::string Judge::quote(NodeId id) const { return quotation(document, tree.span(id)); }

std::optional<std::string> Judge::source_for(const Value& value, NodeId place) {
  std::string text;
  const bool is_short = if_quick([&] {
    ShortText found = short_value_text(calc, value, longest_source, settings.style);
    if (!found.shortened) text = std::move(found.text);
  });
  if (!is_short || text.empty()) return std::nullopt;
  const Span span = tree.span(place);
  for (const std::string_view name : names_in(text)) {
    const auto hides = [&](const Definition* definition) { return definition->name() == name; };
    if (std::any_of(document.exports().begin(), document.exports().end(), hides)) return std::nullopt;
  }
  // A line that starts with a sign could be taken to go on from the one above.
  const Source& source = document.source();
  const bool is_indented = span.begin == statement.span.begin && tree.tokens(span).front().starts_line &&
                           source.line(source.line_of(span.begin)).begin < span.begin;
  const bool has_sign =
      text.starts_with('-') || text.starts_with('+') || text.starts_with("±") || text.starts_with("\\pm");
  return is_indented && has_sign ? "(" + text + ")" : text;
}

void Judge::conclude(bool is_claim) {
  report_holes();
  if (statement.has_hole) {
    verdict.status = verdict.status == Status::pending || has_failed() ? Status::done : Status::broken;
  } else if (verdict.status == Status::pending) {
    verdict.status = is_claim ? Status::held : Status::done;
  }
}

Status status_if_skipped(const BoundStatement& statement) {
  return statement.is_claim && !statement.has_hole ? Status::undecided : Status::broken;
}

std::string advice_on_memory(const Settings& settings) {
  return settings.interactive ? "allow more with the setting cgt.memory" : "allow more with --memory MB";
}

void give_up(const BoundStatement& statement, Interrupted::Cause cause, const Settings& settings, Verdict& verdict) {
  const bool of_time = cause == Interrupted::Cause::time;
  const std::string what = of_time ? formatted("time ran out after {:g} s", settings.timeout.count())
                                   : formatted("memory ran out at {} MB", settings.memory >> 20);
  const std::string so = verdict.status == Status::failed ? "the rest of this claim is undecided"
                         : statement.is_claim             ? "this claim is undecided"
                                                          : "this was not worked out";
  Diagnostic& diagnostic = verdict.diagnostics.emplace_back(Code::undecided, statement.span, what + ", so " + so);
  diagnostic.note(!of_time               ? advice_on_memory(settings)
                  : settings.interactive ? "use the action \"check with more time\", or raise the setting cgt.timeout"
                                         : "allow more with --timeout SECONDS");
  if (verdict.status != Status::failed || statement.has_hole) verdict.status = status_if_skipped(statement);
  verdict.ran_out = true;
}

}  // namespace cgt
