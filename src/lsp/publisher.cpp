#include "lsp/publisher.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/format.h"
#include "base/platform/turns.h"
#include "lsp/convert.h"

namespace cgt::lsp {
namespace {

using std::chrono::milliseconds;

// A new version waits this long for its quick claims, so that squiggles do not flicker.
constexpr milliseconds after_opening{80};
constexpr milliseconds after_an_edit{12};
constexpr milliseconds between_updates{20};
constexpr milliseconds before_progress{400};
constexpr std::size_t most_diagnostics = 5'000;

Json status_json(const Snapshot& file, const Report& report, std::size_t pending) {
  std::size_t errors = 0;
  std::size_t warnings = 0;
  std::size_t holes = 0;
  for (const Diagnostic& diagnostic : report.diagnostics) {
    errors += diagnostic.severity == Severity::error ? 1 : 0;
    warnings += diagnostic.severity == Severity::warning ? 1 : 0;
    holes += diagnostic.code == Code::hole ? 1 : 0;
  }
  const Summary& summary = report.summary;
  return {{"uri", file.uri},
          {"version", file.version},
          {"claims", summary.claims},
          {"held", summary.held},
          {"failed", summary.failed},
          {"undecided", summary.undecided},
          {"unproved", summary.unproved},
          {"errors", errors},
          {"warnings", warnings},
          {"holes", holes},
          {"formulasChecked", summary.formulas_checked},
          {"formulasPassedOver", summary.formulas_passed_over},
          {"pending", pending}};
}

}  // namespace

void Publisher::start(const Client& client, const OpenFiles& files) {
  client_ = &client;
  files_ = &files;
  if (platform::has_threads) thread_.emplace([this] { run(); });
}

void Publisher::stop() {
  if (!platform::has_threads) take_turn(true);
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.reset();
}

void Publisher::wake() {
  if (is_stale_.exchange(true)) return;
  const std::lock_guard lock(mutex_);
  changed_.notify_one();
}

void Publisher::granted(int id) {
  {
    const std::lock_guard lock(mutex_);
    asked_.erase(id);
  }
  wake();
}

std::optional<std::string> Publisher::file_of(const std::string& token) {
  const std::lock_guard lock(mutex_);
  const auto found = files_by_token_.find(token);
  return found == files_by_token_.end() ? std::nullopt : std::optional(found->second);
}

void Publisher::run() {
  Clock::time_point next = Clock::time_point::max();
  for (bool is_last = false; !is_last;) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait_until(lock, std::min(next, Clock::now() + std::chrono::hours(1)),
                          [&] { return is_stale_ || stopping_; });
      is_last = stopping_;
    }
    next = take_turn(is_last);
  }
}

Publisher::Clock::time_point Publisher::take_turn(bool is_last) {
  Clock::time_point next = Clock::time_point::max();
  if (files_ == nullptr) return next;
  is_stale_ = false;
  const Snapshots all = files_->all();
  forget_closed(all);
  for (const auto& file : all) next = std::min(next, update(file, all, is_last));
  if (is_last) files_ = nullptr;
  return next;
}

void Publisher::forget_closed(const Snapshots& all) {
  for (auto entry = told_.begin(); entry != told_.end();) {
    if (std::any_of(all.begin(), all.end(), [&](const auto& file) { return file->uri == entry->first; })) {
      ++entry;
      continue;
    }
    connection_.notify("textDocument/publishDiagnostics", {{"uri", entry->first}, {"diagnostics", Json::array()}});
    end_progress(entry->second);
    entry = told_.erase(entry);
  }
}

Publisher::Clock::time_point Publisher::update(const std::shared_ptr<const Snapshot>& file, const Snapshots& all,
                                               bool is_last) {
  const auto [entry, is_new] = told_.try_emplace(file->uri);
  Told& told = entry->second;
  if (told.snapshot.lock() != file) {
    told.snapshot = file;
    told.since = Clock::now();
    told.due = told.since + (is_new ? after_opening : after_an_edit);
    told.is_published = false;
  } else if (told.is_published && told.pending == 0) {
    return Clock::time_point::max();
  }
  if (is_last) file->check->wait(after_opening);
  const cgt::Progress progress = file->check->progress();
  const std::size_t pending = progress.total - progress.done;
  // What was slow before the edit is not waited for.
  const bool is_settled = pending == 0 || (!told.is_published && pending <= told.pending && told.pending <= 8);
  const bool has_news = !told.is_published || pending != told.pending;
  if (has_news && !is_settled && !is_last && Clock::now() < told.due) return told.due;
  if (has_news) publish(*file, all, pending, told);

  if (pending == 0) end_progress(told);
  if (pending == 0 || !client_->progress) return Clock::time_point::max();
  if (!told.progress && Clock::now() < told.since + before_progress) return told.since + before_progress;
  show_progress(*file, progress, told);
  return Clock::time_point::max();
}

void Publisher::publish(const Snapshot& file, const Snapshots& all, std::size_t pending, Told& told) {
  const Clock::time_point start = Clock::now();
  Report report = file.check->report();
  const Json status = status_json(file, report, pending);
  const auto is_error = [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; };
  if (const std::size_t count = report.diagnostics.size(); count > most_diagnostics) {
    std::stable_partition(report.diagnostics.begin(), report.diagnostics.end(), is_error);
    report.diagnostics.erase(report.diagnostics.begin() + most_diagnostics, report.diagnostics.end());
    report.diagnostics.back().note(
        formatted("{} more diagnostics are not shown; `cgt check` lists them all", count - most_diagnostics));
  }
  Json diagnostics = Json::array();
  for (const Diagnostic& diagnostic : report.diagnostics)
    diagnostics.push_back(diagnostic_json(file, diagnostic, *client_, all));
  std::string text = json_text(diagnostics);
  if (files_->find(file.uri).get() != &file) return;

  if (!told.is_published || text != told.diagnostics) {
    Json params = {{"uri", file.uri}, {"version", file.version}};
    params["diagnostics"] = std::move(diagnostics);
    connection_.notify("textDocument/publishDiagnostics", params);
  }
  if (client_->status) connection_.notify("cgt/status", status);
  if (client_->refreshes_hints && told.is_published) connection_.request("workspace/inlayHint/refresh", nullptr);
  told.is_published = true;
  told.pending = pending;
  told.diagnostics = std::move(text);
  // A huge file must not spend its time on being reported.
  told.due = Clock::now() + std::max<Clock::duration>(between_updates, 4 * (Clock::now() - start));
}

void Publisher::show_progress(const Snapshot& file, const cgt::Progress& progress, Told& told) {
  // Editors give a button only to progress that begins as cancellable.
  const bool is_cancellable = file.is_taking_more_time();
  if (told.progress && told.progress->is_cancellable != is_cancellable) end_progress(told);
  if (!told.progress) {
    told.progress = {formatted("cgt/{}", ++tokens_), connection_.next_id(), false, is_cancellable};
    {
      const std::lock_guard lock(mutex_);
      asked_.insert(told.progress->request);
      files_by_token_[told.progress->token] = file.uri;
    }
    return connection_.request("window/workDoneProgress/create", {{"token", told.progress->token}},
                               told.progress->request);
  }
  Progress& shown = *told.progress;
  if (const std::lock_guard lock(mutex_);
      asked_.contains(shown.request) || (shown.has_begun && shown.done == progress.done))
    return;
  // An edit can add work, but the protocol wants a figure that only rises.
  shown.percentage = std::max(shown.percentage, 100 * progress.done / progress.total);
  const std::optional<Span> place = progress.waiting_for;
  Json value = {{"kind", shown.has_begun ? "report" : "begin"},
                {"message", place ? formatted("line {}", file.source().line_of(place->begin) + 1) : "formulas"},
                {"cancellable", is_cancellable},
                {"percentage", shown.percentage}};
  if (!shown.has_begun) value["title"] = is_cancellable ? "Checking with more time" : "Checking";
  connection_.notify("$/progress", {{"token", shown.token}, {"value", std::move(value)}});
  shown.has_begun = true;
  shown.done = progress.done;
}

void Publisher::end_progress(Told& told) {
  if (!told.progress) return;
  if (told.progress->has_begun)
    connection_.notify("$/progress", {{"token", told.progress->token}, {"value", {{"kind", "end"}}}});
  const std::lock_guard lock(mutex_);
  asked_.erase(told.progress->request);
  files_by_token_.erase(told.progress->token);
  told.progress.reset();
}

}  // namespace cgt::lsp
