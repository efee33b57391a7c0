#pragma once

#include <atomic>
#include <functional>
#include <memory>

namespace cgt {

/// A thread with a stack deep enough for any game within the limits. Untouched stack costs only address space.
class Thread {
 public:
  /// Throws std::system_error if the system has no thread to give.
  explicit Thread(std::function<void()> work);
  Thread(Thread&& other) noexcept;
  Thread& operator=(Thread&&) = delete;
  /// Waits for the work, and drops what it threw.
  ~Thread();

  /// Waits for the work, and throws what it threw.
  void join();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Runs `work` on a Thread and waits for it, or directly if this is a Thread already.
void run_on_large_stack(const std::function<void()>& work);

/// Whether this thread is near the end of its stack.
bool stack_is_low();

/// Gives back the pages that a deep recursion on this Thread has left behind.
void release_unused_stack();

/// The cores that this process may run on.
int available_cores();

/// Counts the cores that stand idle, so that one hard position can use them.
class SpareThreads {
 public:
  explicit SpareThreads(int count = 0) : count_(count) {}

  bool take() {
    int count = count_.load(std::memory_order_relaxed);
    while (count > 0 && !count_.compare_exchange_weak(count, count - 1)) {
    }
    return count > 0;
  }
  /// Takes a core even if it is lent out: a new statement does not wait.
  void occupy() { count_.fetch_sub(1); }
  void give() { count_.fetch_add(1); }

 private:
  std::atomic<int> count_;
};

}  // namespace cgt
