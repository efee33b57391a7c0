#include "workspace/batched_check.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace cgt {
namespace {

/// One is parsed while the other is judged.
constexpr std::size_t batches_at_once = 2;

template <typename Item>
void merge_by_place(std::vector<Item>& items, const std::vector<Item>& more) {
  const auto middle = items.insert(items.end(), more.begin(), more.end());
  std::inplace_merge(items.begin(), middle, items.end(),
                     [](const Item& a, const Item& b) { return a.span.begin < b.span.begin; });
}

}  // namespace

BatchedCheck::BatchedCheck(Scheduler& scheduler, PartLoader load, const Source& source, std::vector<Span> loose,
                           std::uint32_t batch_size)
    : scheduler_(scheduler), load_(std::move(load)), loose_(std::move(loose)), batch_size_(batch_size) {
  std::uint32_t done = 0;
  for (const Span run : loose_) {
    if (run.begin > done) frame_parts_.push_back({done, run.begin});
    done = run.end;
  }
  frame_parts_.push_back({done, static_cast<std::uint32_t>(source.text().size())});
  const std::shared_ptr<const Document> document = loaded(frame_parts_);
  frame_ = std::make_unique<RunningCheck>(scheduler, document, Tasks(document->statements().size()),
                                          Timeouts{scheduler.settings().timeout, {}}, nullptr);
}

std::shared_ptr<const Document> BatchedCheck::loaded(const std::vector<Span>& parts) const {
  std::shared_ptr<const Document> document;
  run_on_large_stack([&] { document = load_(parts); });
  return document;
}

bool BatchedCheck::is_in_frame(std::uint32_t offset) const {
  const auto run = std::ranges::upper_bound(loose_, offset, {}, &Span::end);
  return run == loose_.end() || run->begin > offset;
}

void BatchedCheck::start_batch() const {
  const std::size_t first = runs_started_;
  std::size_t last = first;
  for (std::size_t size = 0; last < loose_.size() && size < batch_size_; ++last) size += loose_[last].size();
  const std::span<const Span> runs = std::span(loose_).subspan(first, last - first);
  std::vector<Span> parts;
  std::ranges::merge(frame_parts_, runs, std::back_inserter(parts), {}, &Span::begin, &Span::begin);

  const std::shared_ptr<const Document> document = loaded(parts);
  Tasks tasks(document->statements().size());
  std::size_t of_frame = 0;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (is_in_frame(document->statements()[index].span.begin)) tasks[index] = frame_->tasks().at(of_frame++);
  }
  running_.push_back({join(runs.front(), runs.back()),
                      std::make_unique<RunningCheck>(scheduler_, document, std::move(tasks),
                                                     Timeouts{scheduler_.settings().timeout, {}}, nullptr, false)});
  runs_started_ = last;
}

void BatchedCheck::collect(const Batch& batch) const {
  Report report = batch.check->report_on([&](Span span) { return !is_in_frame(span.begin); });
  std::ranges::move(report.diagnostics, std::back_inserter(collected_.diagnostics));
  for (StatementReport& statement : report.statements) {
    if (statement.status == Status::held && !statement.ranged && statement.value.empty() && !statement.proof) {
      held_.push_back(statement.span);
    } else {
      collected_.statements.push_back(std::move(statement));
    }
  }
  collected_.summary += report.summary;
}

bool BatchedCheck::wait(Budget::Seconds time) const {
  const Budget::Clock::time_point deadline = Budget::after(time);
  const auto time_left = [&] { return std::max<Budget::Seconds>(deadline - Budget::Clock::now(), {}); };
  const std::lock_guard lock(mutex_);
  while (runs_started_ < loose_.size() || !running_.empty()) {
    while (runs_started_ < loose_.size() && running_.size() < batches_at_once) start_batch();
    if (!running_.front().check->wait(time_left())) return false;
    collect(running_.front());
    running_.pop_front();
    if (Budget::Clock::now() >= deadline) return false;
  }
  return frame_->wait(time_left());
}

Progress BatchedCheck::progress() const {
  const std::lock_guard lock(mutex_);
  const Source& source = document()->source();
  Progress progress{.done = 0, .total = source.line_count(), .waiting_for = frame_->progress().waiting_for};
  if (!running_.empty()) {
    progress.waiting_for = running_.front().check->progress().waiting_for.value_or(running_.front().stretch);
  } else if (runs_started_ < loose_.size()) {
    progress.waiting_for = loose_[runs_started_];
  }
  progress.done = progress.waiting_for ? source.line_of(progress.waiting_for->begin) : progress.total;
  return progress;
}

Report BatchedCheck::report() const {
  const std::lock_guard lock(mutex_);
  const Report of_frame = frame_->report();
  Report report;
  report.proofs = of_frame.proofs;
  report.statements.reserve(held_.size() + collected_.statements.size() + of_frame.statements.size());
  for (const Span span : held_) {
    StatementReport& statement = report.statements.emplace_back();
    statement.span = span;
    statement.status = Status::held;
    statement.cases = 1;
  }
  for (const Report* part : {&of_frame, &std::as_const(collected_)}) {
    merge_by_place(report.statements, part->statements);
    merge_by_place(report.diagnostics, part->diagnostics);
    report.summary += part->summary;
  }
  return report;
}

}  // namespace cgt
