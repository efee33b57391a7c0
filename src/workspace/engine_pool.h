#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

namespace cgt {

class Interpreter;

/// The current Engine, and the Interpreters that work on it. Memory is given back by retiring them all.
class EnginePool {
 public:
  /// The sole use of one Interpreter, with the results that it remembers.
  class Lease {
   public:
    /// Waits while the Engine is being retired.
    explicit Lease(EnginePool& pool);
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease();

    Interpreter& interpreter() { return *interpreter_; }

   private:
    EnginePool& pool_;
    std::unique_ptr<Interpreter> interpreter_;
  };

  EnginePool();
  ~EnginePool();

  /// Frees the Engine as soon as its leases end.
  void retire();

  /// Set from `retire` until the Engine is freed. Work on a lease treats it as a cancellation.
  const std::atomic<bool>* retiring() const { return &retiring_; }

 private:
  struct Generation;

  void free_if_retired();

  std::mutex mutex_;
  std::condition_variable freed_;
  std::atomic<bool> retiring_{false};
  int leases_ = 0;
  std::unique_ptr<Generation> generation_;
};

}  // namespace cgt
