#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

#include "base/thread.h"

namespace cgt::lsp {

/// Runs requests away from the thread that takes edits. It starts a thread whenever all are busy, up to a few, so that
/// one slow answer does not hold up the next.
class JobPool {
 public:
  /// Runs what is left.
  ~JobPool();

  /// The job must not throw.
  void run(std::function<void()> job);
  /// False if some job is unfinished after `time`. Without threads, this is what runs them.
  bool wait(std::chrono::milliseconds time);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::condition_variable drained_;
  std::deque<std::function<void()>> jobs_;
  std::size_t unfinished_ = 0;
  bool stopping_ = false;
  std::vector<Thread> threads_;
};

}  // namespace cgt::lsp
