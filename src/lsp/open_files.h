#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "bind/document.h"
#include "lsp/disk.h"
#include "lsp/more_time.h"
#include "workspace/workspace.h"

namespace cgt::lsp {

/// One version of an open file. It is immutable, so a request keeps it while edits go on.
struct Snapshot {
  std::string uri;
  std::int64_t version = 0;
  std::shared_ptr<Workspace> workspace;  ///< Before the Check, which must not outlive it.
  std::shared_ptr<Check> check;
  std::vector<std::shared_ptr<const Check>> with_more_time;  ///< The parts of it that were granted some.
  bool is_open = true;                                       ///< False for a file that was read for one request.

  const Document& document() const { return *check->document(); }
  const Source& source() const { return document().source(); }
  bool is_taking_more_time() const;
};

using Snapshots = std::vector<std::shared_ptr<const Snapshot>>;

/// The files that the editor has open, each with its Check. Thread-safe.
class OpenFiles {
 public:
  /// `on_change` is called, from any thread, when there may be something new to publish.
  explicit OpenFiles(std::function<void()> on_change) : on_change_(std::move(on_change)) {}

  /// Checks every file anew.
  void configure(const Settings& settings);
  void set(const std::string& uri, std::int64_t version, std::shared_ptr<const Source> source);
  void close(const std::string& uri);
  /// Reads again whatever the open files import or input.
  void reload_importers();
  /// Does so for those whose imports are not on the disk as they were. Call it now and then.
  void look_at_disk();
  /// Gives the undecided statement at the offset ten times as long as it had.
  void allow_more_time(const std::string& uri, std::uint32_t offset);
  void stop_more_time(const std::string& uri);

  /// Starts to check a file that is not open. Null if it cannot be read.
  std::shared_ptr<const Snapshot> read(const std::string& uri, const std::string& path) const;
  /// Null unless it is open.
  std::shared_ptr<const Snapshot> find(const std::string& uri) const;
  Snapshots all() const;
  const FileSystem& files() const { return files_; }

 private:
  /// What is remembered of a file from one version to the next.
  struct History {
    MoreTime more_time;
    Stamps imports;
    bool was_on_disk = false;
    bool has_vanished = false;  ///< Then its text no longer stands for its path, which imports would not find.
  };

  void check(const std::string& uri, std::int64_t version, std::shared_ptr<const Source> source);
  void check_again(const Snapshot& file) { check(file.uri, file.version, file.document().shared_source()); }
  void check_importers_of(const std::string& path);
  void notice_vanished();
  bool shares_macros(const std::string& path) const;
  void store(Snapshot snapshot);

  std::function<void()> on_change_;
  FileSystem files_;

  mutable std::mutex changing_;  ///< Held through each change, and taken before `mutex_`.
  std::shared_ptr<Workspace> workspace_;
  std::map<std::string, History> histories_;

  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Snapshot>> open_;
};

}  // namespace cgt::lsp
