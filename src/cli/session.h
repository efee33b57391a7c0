#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "base/file_system.h"
#include "cli/console.h"
#include "cli/options.h"
#include "workspace/workspace.h"

namespace cgt::cli {

/// What the commands that compute have in common.
class Session {
 public:
  explicit Session(const Options& options);

  const Options& options() const { return options_; }
  const FileSystem& files() const { return files_; }
  Workspace& workspace() { return workspace_; }

  /// Waits until `check` is done, or `stop` is set. Once the wait grows long, a terminal is shown how far it is. True
  /// if it is done.
  bool wait(const Check& check, const Source& source, const std::atomic<bool>* stop = nullptr);

  /// Runs `work`, which must write nothing, and meanwhile shows a terminal the time that it has taken.
  void watch(const std::function<void()>& work);

  /// Begins the time after which progress is shown anew.
  void restart_clock() { started_ = next_status_ = Budget::Clock::now(); }

  /// Makes the exit status at least this bad.
  void record(Exit status);
  /// Records what a diagnostic means for the exit status.
  void record(const Diagnostic& diagnostic);
  /// Says why something could not be done, and records that.
  void trouble(std::string_view message);

  [[noreturn]] void leave();
  [[noreturn]] void leave(Exit status);

 private:
  /// Whether progress should be shown now.
  bool is_status_due();
  std::int64_t seconds_taken() const;

  const Options& options_;
  FileSystem files_;
  Workspace workspace_;
  Exit status_ = Exit::success;
  Budget::Clock::time_point started_ = Budget::Clock::now();
  Budget::Clock::time_point next_status_ = started_;
};

}  // namespace cgt::cli
