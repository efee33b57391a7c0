#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>

#include "base/thread.h"

namespace cgt {

/// Thrown when a Budget runs out. Whatever was being computed is unknown, and must not be cached.
class Interrupted : public std::exception {
 public:
  enum class Cause { time, memory, cancelled };

  explicit Interrupted(Cause cause) : cause_(cause) {}
  Cause cause() const { return cause_; }
  const char* what() const noexcept override;

 private:
  Cause cause_;
};

/// What one piece of work may use. It belongs to one thread; `fork` makes one for another.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  struct Limits {
    Clock::time_point deadline = Clock::time_point::max();
    std::size_t memory = 0;  ///< Resident bytes of the whole process; 0 for no cap.
    const std::atomic<bool>* cancelled = nullptr;
    SpareThreads* spare_threads = nullptr;
    std::atomic<std::uint64_t>* positions_visited = nullptr;
  };

  /// No limit but the stack.
  Budget() = default;
  explicit Budget(const Limits& limits) : limits_(limits) {}

  /// The moment `time` from now, without overflow.
  static Clock::time_point after(Seconds time);

  /// Throws Interrupted once time, memory or stack has run out, or the work is cancelled. Costs a decrement.
  void poll() {
    if (--countdown_ <= 0) check();
  }

  /// As `poll`, but looks now: for a step that takes a millisecond or more.
  void check();

  /// Throws Interrupted unless `bytes` more would fit. Call it before a large allocation.
  void reserve(std::size_t bytes) const;
  bool has_room_for(std::size_t bytes) const;

  /// The same limits for another thread, also cancelled by `stop`. This Budget must outlive it.
  Budget fork(const std::atomic<bool>* stop = nullptr) const&;
  Budget fork(const std::atomic<bool>* stop = nullptr) && = delete;

  /// The same limits, with at most `time` left: for an answer that is welcome only if it is quick.
  Budget within(Seconds time) const&;
  Budget within(Seconds time) && = delete;

  /// The same limits, with at least `time` left: for reporting on work that has used it all.
  Budget for_at_least(Seconds time) const&;
  Budget for_at_least(Seconds time) && = delete;

  /// The same limits, on this thread alone, with at most `steps` more polls; past them, time has run out. Its `within`
  /// measures time in steps too, so that the same work always stops at the same place.
  Budget within_steps(std::uint64_t steps) const&;
  Budget within_steps(std::uint64_t steps) && = delete;

  /// The polls so far, with those of the Budgets that `within` and `within_steps` made of it. It lags a little.
  std::uint64_t steps() const { return meter().steps_; }

  /// Takes an idle core, if there is one. Each success is matched by a `return_thread`.
  bool borrow_thread() const { return limits_.spare_threads != nullptr && limits_.spare_threads->take(); }
  void return_thread() const { limits_.spare_threads->give(); }

  /// Adds to a count that threads share, so call it in batches.
  void count_positions(std::uint64_t count) const {
    if (limits_.positions_visited != nullptr) limits_.positions_visited->fetch_add(count, std::memory_order_relaxed);
  }

  const Limits& limits() const { return limits_; }

  /// The Budget of the work on this thread, or null: for code too deep to be handed one, such as an allocator.
  static Budget* current();
  /// Returns the one before.
  static Budget* make_current(Budget* budget);

 private:
  static constexpr std::uint64_t uncounted = ~std::uint64_t{0};

  bool is_cancelled() const;
  const Budget& meter() const { return meter_ != nullptr ? *meter_ : *this; }

  int countdown_ = 8;
  int interval_ = 8;
  Clock::time_point last_check_{};
  Limits limits_;
  const Budget* parent_ = nullptr;
  const Budget* meter_ = nullptr;  ///< The one that counts this thread's steps, if it is not this.
  mutable std::uint64_t steps_ = 0;
  std::uint64_t last_step_ = uncounted;
};

}  // namespace cgt
