#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "bind/document.h"
#include "workspace/workspace.h"

namespace cgt::lsp {

/// One version of an open file. It is immutable, so a request keeps it while edits go on.
struct Snapshot {
  std::string uri;
  std::int64_t version = 0;
  std::shared_ptr<Workspace> workspace;  ///< Before the Check, which must not outlive it.
  std::shared_ptr<Check> check;

  const Document& document() const { return *check->document(); }
  const Source& source() const { return document().source(); }
};

using Snapshots = std::vector<std::shared_ptr<const Snapshot>>;

/// The files that the editor has open, each with its Check. One thread changes them, and any may look.
class OpenFiles {
 public:
  /// `on_change` is called, from any thread, when there may be something new to publish.
  explicit OpenFiles(std::function<void()> on_change) : on_change_(std::move(on_change)) {}

  /// Checks every file anew.
  void configure(const Settings& settings);
  void set(const std::string& uri, std::int64_t version, std::shared_ptr<const Source> source);
  void close(const std::string& uri);
  /// After files have changed on the disk.
  void reload_importers();
  /// Gives the undecided statement at the offset ten times as long as it had.
  void allow_more_time(const Snapshot& file, std::uint32_t offset);

  /// Null unless it is open.
  std::shared_ptr<const Snapshot> find(const std::string& uri) const;
  Snapshots all() const;
  const FileSystem& files() const { return files_; }

 private:
  void check(const std::string& uri, std::int64_t version, std::shared_ptr<const Source> source);
  void check_importers_of(const std::string& path);
  bool shares_macros(const std::string& path) const;
  void store(Snapshot snapshot);

  std::function<void()> on_change_;
  FileSystem files_;
  std::shared_ptr<Workspace> workspace_;
  std::pair<Digest, Budget::Seconds> last_extension_;

  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Snapshot>> open_;
};

}  // namespace cgt::lsp
