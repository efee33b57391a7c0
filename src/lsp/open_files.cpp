#include "lsp/open_files.h"

#include <algorithm>
#include <utility>

#include "syntax/parse.h"

namespace cgt::lsp {

bool Snapshot::is_taking_more_time() const {
  return std::any_of(with_more_time.begin(), with_more_time.end(),
                     [](const auto& part) { return !part->progress().finished(); });
}

void OpenFiles::configure(const Settings& settings) {
  const std::lock_guard lock(changing_);
  for (auto& entry : histories_) entry.second.more_time = {};
  workspace_ = std::make_shared<Workspace>(files_, settings);
  workspace_->on_progress(on_change_);
  for (const auto& file : all()) check_again(*file);
}

void OpenFiles::set(const std::string& uri, std::int64_t version, std::shared_ptr<const Source> source) {
  const std::lock_guard lock(changing_);
  const std::string path = source->path();
  History& history = histories_[uri];
  history.was_on_disk = history.was_on_disk || stamp_of(path).exists;
  if (!history.has_vanished) files_.open(source);
  check(uri, version, std::move(source));
  check_importers_of(path);
}

void OpenFiles::close(const std::string& uri) {
  const std::lock_guard lock(changing_);
  const std::shared_ptr<const Snapshot> file = find(uri);
  if (!file) return;
  {
    const std::lock_guard listing(mutex_);
    open_.erase(uri);
  }
  histories_.erase(uri);
  files_.close(file->source().path());
  on_change_();
  check_importers_of(file->source().path());
}

void OpenFiles::reload_importers() {
  const std::lock_guard lock(changing_);
  notice_vanished();
  for (const auto& file : all()) {
    if (shares_macros(file->source().path()) || !file->document().dependencies().empty()) check_again(*file);
  }
}

void OpenFiles::look_at_disk() {
  const std::lock_guard lock(changing_);
  notice_vanished();
  for (const auto& file : all()) {
    History& history = histories_[file->uri];
    history.more_time.abandon_missing();
    if (renewed(history.imports) != history.imports) check_again(*file);
  }
}

void OpenFiles::notice_vanished() {
  for (const auto& file : all()) {
    const std::string& path = file->source().path();
    History& history = histories_[file->uri];
    const bool exists = stamp_of(path).exists;
    history.was_on_disk |= exists;
    if (history.has_vanished == (history.was_on_disk && !exists)) continue;
    history.has_vanished = !exists;
    exists ? files_.open(file->document().shared_source()) : files_.close(path);
    check_importers_of(path);
  }
}

void OpenFiles::allow_more_time(const std::string& uri, std::uint32_t offset) {
  const std::lock_guard lock(changing_);
  const std::shared_ptr<const Snapshot> file = find(uri);
  if (file && histories_[uri].more_time.grant(*workspace_, *file->check, offset)) check_again(*file);
}

void OpenFiles::stop_more_time(const std::string& uri) {
  const std::lock_guard lock(changing_);
  const std::shared_ptr<const Snapshot> file = find(uri);
  if (!file) return;
  histories_[uri].more_time.stop();
  check_again(*file);
}

std::shared_ptr<const Snapshot> OpenFiles::read(const std::string& uri, const std::string& path) const {
  const std::shared_ptr<const Source> source = files_.read(path).source;
  if (!source) return nullptr;
  std::unique_lock lock(changing_);
  const std::shared_ptr<Workspace> workspace = workspace_;
  lock.unlock();
  return std::make_shared<const Snapshot>(
      Snapshot{uri, 0, workspace, workspace->check(workspace->load(source)), {}, false});
}

std::shared_ptr<const Snapshot> OpenFiles::find(const std::string& uri) const {
  const std::lock_guard lock(mutex_);
  const auto found = open_.find(uri);
  return found == open_.end() ? nullptr : found->second;
}

Snapshots OpenFiles::all() const {
  const std::lock_guard lock(mutex_);
  Snapshots files;
  for (const auto& entry : open_) files.push_back(entry.second);
  return files;
}

void OpenFiles::check(const std::string& uri, std::int64_t version, std::shared_ptr<const Source> source) {
  const std::shared_ptr<const Snapshot> old = find(uri);
  const Check* previous = old && old->workspace == workspace_ ? old->check.get() : nullptr;
  History& history = histories_[uri];
  // Stamps are taken before the files are read, so that a change in between is seen next time.
  const Stamps known = renewed(history.imports);
  const auto document = workspace_->load(std::move(source), nullptr, old ? &old->document() : nullptr);
  history.imports = stamps_of_imports(*document, known);
  const std::shared_ptr<Check> check = workspace_->check(document, previous, history.more_time.allowances());
  store({uri, version, workspace_, check, history.more_time.follow(*workspace_, *check)});
}

void OpenFiles::check_importers_of(const std::string& path) {
  const std::string identity = identity_of(path);
  for (const auto& file : all()) {
    const std::vector<std::string>& used = file->document().dependencies();
    const bool may_input = shares_macros(path) && shares_macros(file->source().path());
    if (file->source().path() == path || (!may_input && std::find(used.begin(), used.end(), identity) == used.end()))
      continue;
    check_again(*file);
  }
}

bool OpenFiles::shares_macros(const std::string& path) const {
  return workspace_->settings().math && file_type_of(path) == FileType::tex;
}

void OpenFiles::store(Snapshot snapshot) {
  auto file = std::make_shared<const Snapshot>(std::move(snapshot));
  {
    const std::lock_guard lock(mutex_);
    open_[file->uri].swap(file);
  }
  on_change_();
}

}  // namespace cgt::lsp
