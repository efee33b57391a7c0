#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "base/thread.h"
#include "cli/inputs.h"
#include "cli/session.h"

namespace cgt::cli {

/// Reads, parses and starts checking files ahead of their turn, on several threads, and hands them out in order.
/// Only so many files and bytes are under way at once.
class CheckQueue {
 public:
  struct Started {
    Loaded loaded;
    std::shared_ptr<Check> check;  ///< Null if the file could not be read.
  };

  CheckQueue(Session& session, const std::vector<Input>& inputs);
  ~CheckQueue();

  /// Call it once for each input.
  Started next();

 private:
  struct Slot {
    Started started;
    std::exception_ptr thrown;
  };

  void work();
  void start_one(std::unique_lock<std::mutex>& lock);

  Session& session_;
  const std::vector<Input>& inputs_;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::condition_variable has_ready_;
  std::map<std::size_t, Slot> ready_;
  std::size_t claimed_ = 0;
  std::size_t handed_out_ = 0;
  std::size_t bytes_ahead_ = 0;
  std::vector<Thread> threads_;
};

}  // namespace cgt::cli
