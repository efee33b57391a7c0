#include "lsp/open_files.h"

#include <algorithm>
#include <utility>

#include "syntax/parse.h"

namespace cgt::lsp {

void OpenFiles::configure(const Settings& settings) {
  workspace_ = std::make_shared<Workspace>(files_, settings);
  workspace_->on_progress(on_change_);
  last_extension_ = {};
  for (const auto& file : all()) check(file->uri, file->version, file->document().shared_source());
}

void OpenFiles::set(const std::string& uri, std::int64_t version, std::shared_ptr<const Source> source) {
  const std::string path = source->path();
  files_.open(source);
  check(uri, version, std::move(source));
  check_importers_of(path);
}

void OpenFiles::close(const std::string& uri) {
  const std::shared_ptr<const Snapshot> file = find(uri);
  if (!file) return;
  {
    const std::lock_guard lock(mutex_);
    open_.erase(uri);
  }
  files_.close(file->source().path());
  on_change_();
  check_importers_of(file->source().path());
}

void OpenFiles::reload_importers() {
  for (const auto& file : all()) {
    if (shares_macros(file->source().path()) || !file->document().dependencies().empty())
      check(file->uri, file->version, file->document().shared_source());
  }
}

void OpenFiles::allow_more_time(const Snapshot& file, std::uint32_t offset) {
  const BoundStatement* statement = file.document().statement_at(offset);
  if (statement == nullptr) return;
  const bool is_again = last_extension_.first == statement->key;
  last_extension_ = {statement->key, 10 * (is_again ? last_extension_.second : workspace_->settings().timeout)};
  store({file.uri, file.version, file.workspace,
         file.workspace->allow_more_time(*file.check, offset, last_extension_.second)});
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
  store({uri, version, workspace_,
         workspace_->check(workspace_->load(std::move(source), nullptr, old ? &old->document() : nullptr), previous)});
}

void OpenFiles::check_importers_of(const std::string& path) {
  const std::string identity = identity_of(path);
  for (const auto& file : all()) {
    const std::vector<std::string>& used = file->document().dependencies();
    const bool may_input = shares_macros(path) && shares_macros(file->source().path());
    if (file->source().path() == path || (!may_input && std::find(used.begin(), used.end(), identity) == used.end()))
      continue;
    check(file->uri, file->version, file->document().shared_source());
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
