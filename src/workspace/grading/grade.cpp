#include "workspace/grading/grade.h"

#include <algorithm>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/call.h"
#include "eval/error.h"
#include "workspace/grading/markers.h"

namespace cgt::grading {
namespace {

using Copies = std::vector<Alignment::Copy>;

std::string at_its_line(const Document& submission, const Diagnostic& diagnostic) {
  return formatted("{} (line {} of the submission)", diagnostic.message,
                   submission.source().line_of(diagnostic.span.begin) + 1);
}

Mark mark_lost(const Document& submission, const BoundStatement* remains) {
  if (remains == nullptr) return {Result::missing, "it is deleted"};
  if (submission.tree().kind(remains->node) == NodeKind::broken) {
    return {Result::wrong, fault_in_text(submission, *remains)};
  }
  return {Result::altered, formatted("line {} of the submission does not ask what the sheet does",
                                     submission.source().line_of(remains->span.begin) + 1)};
}

/// Of several copies the best counts, but to try one answer after another is no answer.
Mark mark_copies(const Marking& marking, const Copies& copies) {
  std::optional<Mark> best;
  std::optional<Mark> false_answer;
  for (const Alignment::Copy& copy : copies) {
    const std::string& changed = copy.likeness.changed_name;
    HoleMark one{{Result::altered, formatted("`{}` does not mean what it does in the sheet", changed)}};
    if (changed.empty()) {
      one =
          marking.question.hole == no_node ? HoleMark{mark_proof(marking, *copy.statement)} : mark_hole(marking, copy);
    }
    if (one.is_false && !false_answer) false_answer = one.mark;
    if (!best || best->result == Result::missing || one.mark.result == Result::right) best = std::move(one.mark);
  }
  if (best->result != Result::right || !false_answer) return *best;
  return {Result::wrong, "it is answered more than once: " + false_answer->reason};
}

Mark mark(Workspace& workspace, const Sheet& sheet, const Question& question, const Document& submission,
          Alignment& alignment) {
  const Copies& copies = alignment.copies_of(*question.statement);
  if (copies.empty()) return mark_lost(submission, alignment.remains_of(*question.statement));
  Settings settings = workspace.settings();
  settings.complete = true;
  Mark found;
  try {
    workspace.inspect(submission, settings.timeout, nullptr, [&](Inspector& inspector) {
      found = mark_copies({sheet, question, alignment, inspector, settings}, copies);
    });
  } catch (const EvalError& error) {
    return {Result::wrong, error.diagnostic().message};
  } catch (const Interrupted& interrupted) {
    if (interrupted.cause() == Interrupted::Cause::memory)
      return {Result::wrong, "memory ran out in checking it", true};
    return {Result::wrong, formatted("it was not checked within {:g} s", settings.timeout.count())};
  }
  return found;
}

}  // namespace

std::string fault_in_text(const Document& submission, const BoundStatement& statement) {
  const std::vector<Diagnostic>& all = submission.diagnostics();
  const auto is_error = [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; };
  const auto own = std::ranges::find_if(all, [&](const Diagnostic& diagnostic) {
    return is_error(diagnostic) && diagnostic.span.begin >= statement.span.begin &&
           diagnostic.span.begin <= statement.span.end;
  });
  // Otherwise the fault is in something that it uses.
  const auto found = own != all.end() ? own : std::ranges::find_if(all, is_error);
  return found == all.end() ? "it cannot be evaluated" : at_its_line(submission, *found);
}

std::string fault_among(const Document& submission, const std::vector<Diagnostic>& diagnostics) {
  const auto worst = std::ranges::min_element(diagnostics, {}, &Diagnostic::severity);
  return worst == diagnostics.end() ? "it could not be checked" : at_its_line(submission, *worst);
}

std::vector<Mark> all_missing(const Sheet& sheet, const std::string& reason) {
  return std::vector<Mark>(sheet.questions.size(), {Result::missing, reason});
}

std::vector<Mark> grade(Workspace& workspace, const Sheet& sheet, const std::shared_ptr<const Source>& submission) {
  if (submission->fault()) return all_missing(sheet, submission->fault()->message);
  const auto share = workspace.settings().memory / static_cast<std::size_t>(workspace.settings().jobs + 1);
  if (bytes_to_check(*submission) > share) return all_missing(sheet, "the file is too large to read");
  const std::shared_ptr<const Document> document = load_with_imports_of(submission, *sheet.document, vocabulary());
  Alignment alignment(sheet, *document);
  std::vector<Mark> marks;
  marks.reserve(sheet.questions.size());
  for (const Question& question : sheet.questions)
    marks.push_back(mark(workspace, sheet, question, *document, alignment));
  return marks;
}

}  // namespace cgt::grading
