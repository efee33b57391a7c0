#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "base/thread.h"
#include "lsp/client.h"
#include "lsp/connection.h"
#include "lsp/open_files.h"

namespace cgt::lsp {

/// Tells the editor, from a thread of its own, what the checks have found: diagnostics, status and progress.
class Publisher {
 public:
  explicit Publisher(Connection& connection) : connection_(connection) {}

  void start(const Client& client, const OpenFiles& files);
  /// Publishes what is known by now, and then nothing more.
  void stop();

  /// Publishes what is due, and says when to look again. Without threads, the server calls it.
  Budget::Clock::time_point take_turn(bool is_last = false);

  /// Something may have changed. Any thread may call it.
  void wake();
  /// The editor has granted the request with this id.
  void granted(int id);
  /// The file whose progress is being shown under this token.
  std::optional<std::string> file_of(const std::string& token);

 private:
  using Clock = Budget::Clock;

  struct Progress {
    std::string token;
    int request = 0;
    bool has_begun = false;
    bool is_cancellable = false;
    std::size_t done = 0;
    std::size_t percentage = 0;
  };
  /// What the editor has been told of one file.
  struct Told {
    std::weak_ptr<const Snapshot> snapshot;
    Clock::time_point since;  ///< When that snapshot was first seen.
    Clock::time_point due;    ///< No update comes before this, unless it is the last.
    bool is_published = false;
    std::size_t pending = 0;
    std::string diagnostics;
    std::optional<Progress> progress;
  };

  void run();
  /// When to look again, even if nothing changes.
  Clock::time_point update(const std::shared_ptr<const Snapshot>& file, const Snapshots& all, bool is_last);
  void publish(const Snapshot& file, const Snapshots& all, std::size_t pending, Told& told);
  void show_progress(const Snapshot& file, const cgt::Progress& progress, Told& told);
  void end_progress(Told& told);
  void forget_closed(const Snapshots& all);

  Connection& connection_;
  const Client* client_ = nullptr;
  const OpenFiles* files_ = nullptr;
  std::map<std::string, Told> told_;
  int tokens_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> is_stale_{false};
  bool stopping_ = false;
  std::set<int> asked_;  ///< Requests that have not been granted.
  std::map<std::string, std::string> files_by_token_;
  std::optional<Thread> thread_;
};

}  // namespace cgt::lsp
