#include "workspace/running_check.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "bind/document.h"
#include "verdict/for_all/place.h"
#include "verdict/judge.h"
#include "verdict/proofs/completeness.h"

namespace cgt {
namespace {

/// Finds a span of the text `before` in the text `after`. False if the edits between them may have touched it.
bool follow(Span& span, std::string_view before, std::string_view after) {
  if (after.starts_with(before.substr(0, span.end))) return true;
  const auto shift = static_cast<std::uint32_t>(after.size() - before.size());
  const bool is_in_tail = after.ends_with(before.substr(span.begin));
  span = {span.begin + shift, span.end + shift};
  return is_in_tail;
}

/// A diagnostic of a Task from an earlier version, whose statement now starts at `begin` of `text`.
Diagnostic moved(Diagnostic diagnostic, const Task& task, std::uint32_t begin, std::string_view text) {
  const Span origin = task.origin;
  const auto move = [&](Span& span) { span = {span.begin - origin.begin + begin, span.end - origin.begin + begin}; };
  move(diagnostic.span);
  for (Related& related : std::exchange(diagnostic.related, {})) {
    if (related.source || follow(related.span, task.origin_text->text(), text))
      diagnostic.related.push_back(std::move(related));
  }
  for (Fix& fix : diagnostic.fixes) {
    for (Edit& edit : fix.edits) move(edit.span);
  }
  return diagnostic;
}

/// The whole lines on which a statement stands, since a fix may copy their indentation or follow their comment.
std::pair<std::string_view, std::uint32_t> lines_of(const Source& source, Span span) {
  const Span lines = join(source.line(source.line_of(span.begin)), source.line(source.line_of(span.end)));
  return {source.text(lines), span.begin - lines.begin};
}

void count(const Verdict& result, Summary& summary) {
  if (result.status != Status::held && result.status != Status::failed && result.status != Status::undecided) return;
  ++summary.claims;
  ++(result.status == Status::held     ? summary.held
     : result.status == Status::failed ? summary.failed
                                       : summary.undecided);
  summary.proved += result.generality == Generality::proved ? 1 : 0;
  summary.unproved += result.generality == Generality::unproved ? 1 : 0;
  if (result.status == Status::held && result.ranged) summary.cases += result.cases;
}

}  // namespace

RunningCheck::RunningCheck(Scheduler& scheduler, std::shared_ptr<const Document> document, Tasks tasks,
                           const Timeouts& timeouts, const RunningCheck* previous, bool follows_proofs)
    : scheduler_(scheduler), document_(std::move(document)), tasks_(std::move(tasks)), inherited_(tasks_.size(), true) {
  const std::vector<BoundStatement>& statements = document_->statements();
  std::vector<std::uint32_t> fresh;
  for (std::uint32_t index = 0; index < tasks_.size(); ++index) {
    if (tasks_[index]) continue;
    inherited_[index] = false;
    Task& task = *(tasks_[index] = std::make_shared<Task>());
    const bool is_statement = index < statements.size();
    if (is_statement && statements[index].broken) {
      task.verdict.status = status_if_skipped(statements[index]);
      task.done = true;
      continue;
    }
    task.document = document_;
    task.statement = index;
    task.is_for_all = is_statement && Place{document_.get(), &statements[index]}.is_for_all();
    task.origin = is_statement ? statements[index].span : Span{};
    task.timeout = is_statement ? timeouts.of(index) : Budget::Seconds::max();
    fresh.push_back(index);
  }
  if (follows_proofs) add_proofs(previous, timeouts, fresh);
  scheduler.want(*document_, tasks_, fresh);
}

void RunningCheck::add_proofs(const RunningCheck* previous, const Timeouts& timeouts,
                              std::vector<std::uint32_t>& fresh) {
  std::unordered_map<Digest, std::shared_ptr<Task>, Digest::Hash> earlier;
  for (std::size_t index = 0; previous != nullptr && index < previous->proofs_.size(); ++index) {
    earlier.emplace(previous->proofs_[index].key, previous->tasks_[previous->first_proof() + index]);
  }
  const std::vector<BoundStatement>& statements = document_->statements();
  for (std::uint32_t index = 0; index < statements.size(); ++index) {
    const Place theorem{document_.get(), &statements[index]};
    if (qed_of(theorem) == no_node) continue;
    auto task = std::make_shared<Task>();
    task->document = document_;
    task->statement = index;
    task->origin = statements[index].span;
    task->timeout = timeouts.of(index);
    Digest key;
    key.add(document_->text(statements[index].theorem));
    for (const Place& premise : premises_of(theorem)) {
      key.add(premise.statement->key);
      if (premise.document != document_.get()) continue;
      const auto place = static_cast<std::uint32_t>(premise.statement - statements.data());
      task->premises.emplace_back(place, tasks_[place]);
      task->timeout = std::max(task->timeout, timeouts.of(place));
    }
    const auto old = earlier.find(key);
    const auto task_of = [](const auto& premise) { return premise.second.get(); };
    const bool stands =
        old != earlier.end() && std::ranges::equal(old->second->premises, task->premises, {}, task_of, task_of);
    if (!stands) fresh.push_back(static_cast<std::uint32_t>(tasks_.size()));
    tasks_.push_back(stands ? old->second : task);
    inherited_.push_back(stands);
    proofs_.push_back({index, key});
  }
}

void RunningCheck::report_proofs(Report& report) const {
  for (std::size_t index = 0; index < proofs_.size(); ++index) {
    const Task& task = *tasks_[first_proof() + index];
    if (!task.done) continue;
    const BoundStatement& theorem = document_->statements()[proofs_[index].theorem];
    for (const Diagnostic& diagnostic : task.verdict.diagnostics) {
      report.diagnostics.push_back(inherited_[first_proof() + index]
                                       ? moved(diagnostic, task, theorem.span.begin, document_->source().text())
                                       : diagnostic);
    }
    const Completeness completeness = task.verdict.completeness;
    report.proofs.push_back({document_->tree().span(qed_of({document_.get(), &theorem})), completeness});
    report.summary.proofs_complete += completeness == Completeness::complete ? 1 : 0;
    report.summary.proofs_incomplete += completeness == Completeness::incomplete ? 1 : 0;
  }
}

Progress RunningCheck::progress() const {
  Progress progress;
  progress.total = tasks_.size();
  const std::vector<BoundStatement>& statements = document_->statements();
  for (std::size_t index = 0; index < tasks_.size(); ++index) {
    if (tasks_[index]->done) {
      ++progress.done;
    } else if (!progress.waiting_for && index < statements.size()) {
      progress.waiting_for = statements[index].span;
    }
  }
  return progress;
}

Report RunningCheck::report_on(FunctionRef<bool(Span)> is_wanted) const {
  const std::vector<BoundStatement>& statements = document_->statements();
  Report report;
  for (const Diagnostic& diagnostic : document_->diagnostics()) {
    if (is_wanted(diagnostic.span)) report.diagnostics.push_back(diagnostic);
  }
  report.statements.reserve(statements.size());
  for (std::size_t index = 0; index < first_proof(); ++index) {
    const Task& task = *tasks_[index];
    const bool is_statement = index < statements.size();
    const Span span = is_statement ? statements[index].span : Span{};
    if (!is_wanted(span)) continue;
    if (is_statement) report.statements.emplace_back().span = span;
    if (!task.done) continue;
    const Verdict& verdict = task.verdict;
    for (const Diagnostic& diagnostic : verdict.diagnostics) {
      report.diagnostics.push_back(inherited_[index] ? moved(diagnostic, task, span.begin, document_->source().text())
                                                     : diagnostic);
    }
    if (is_statement) {
      report.statements.back() = {span, verdict.status, verdict.ranged, verdict.cases, verdict.value, verdict.proof};
      count(verdict, report.summary);
    } else {
      report.checked = verdict.checked;
      report.passed_over = verdict.passed_over;
      report.summary.formulas_checked = verdict.cases;
      report.summary.formulas_passed_over = verdict.passed_over.size();
    }
  }
  report_proofs(report);
  const auto in_order = [](const Diagnostic& a, const Diagnostic& b) { return a.span.begin < b.span.begin; };
  if (!std::is_sorted(report.diagnostics.begin(), report.diagnostics.end(), in_order)) {
    std::stable_sort(report.diagnostics.begin(), report.diagnostics.end(), in_order);
  }
  return report;
}

bool RunningCheck::can_stand_for(std::size_t index, const Document& later, const BoundStatement& statement) const {
  if (index >= document_->statements().size()) return false;
  const BoundStatement& earlier = document_->statements()[index];
  if (earlier.key != statement.key) return false;
  const Task& task = *tasks_[index];
  if (task.done) {
    const std::vector<Diagnostic>& said = task.verdict.diagnostics;
    if (said.empty()) return true;
    // Other places may have moved by another distance.
    if (std::any_of(said.begin(), said.end(), [](const Diagnostic& each) { return !each.related.empty(); }))
      return false;
  } else if (scheduler_.is_held_back(task)) {
    return false;
  }
  if (task.done && !task.verdict.ran_out)
    return lines_of(document_->source(), earlier.span) == lines_of(later.source(), statement.span);
  // Slow work is not thrown away for a comment that is typed after it.
  return document_->source().text(earlier.span) == later.source().text(statement.span);
}

Tasks RunningCheck::reusable_for(const Document& later) const {
  const std::vector<BoundStatement>& before = document_->statements();
  const std::vector<BoundStatement>& after = later.statements();
  const std::vector<Digest> contexts_before = context_keys(*document_);
  const std::vector<Digest> contexts_after = context_keys(later);
  const auto stands_for = [&](std::size_t old, std::size_t index) {
    if (!can_stand_for(old, later, after[index])) return false;
    const Task& task = *tasks_[old];
    const bool may_use_lemmas = task.is_for_all && (!task.done || task.verdict.rests_on_others || task.verdict.ran_out);
    return !may_use_lemmas || contexts_before[old] == contexts_after[index];
  };
  Tasks tasks(after.size());
  std::vector<std::size_t> unmatched;
  // Most edits leave each statement at its old distance from the top or from the bottom.
  for (std::size_t index = 0; index < after.size(); ++index) {
    for (const std::size_t old : {index, index + before.size() - after.size()}) {
      if (!tasks[index] && stands_for(old, index)) tasks[index] = tasks_[old];
    }
    if (!tasks[index]) unmatched.push_back(index);
  }
  std::unordered_multimap<Digest, std::size_t, Digest::Hash> wanted;
  for (const std::size_t index : unmatched) wanted.emplace(after[index].key, index);
  for (std::size_t old = 0; old < before.size() && !wanted.empty(); ++old) {
    const auto entry = wanted.find(before[old].key);
    if (entry == wanted.end() || !stands_for(old, entry->second)) continue;
    tasks[entry->second] = tasks_[old];
    wanted.erase(entry);
  }
  return tasks;
}

}  // namespace cgt
