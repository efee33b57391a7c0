#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "game/engine.h"

namespace cgt::rules {

/// The threads that help with one task, until the end of the scope. Each does the whole of it, and they share what they
/// finish through the Engine's tables. Only a thread's outermost Crew has members.
class Crew {
 public:
  Crew(Calculator& calc, std::function<void(Calculator&)> task);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// Starts one more helper, if a core is idle. Call it once the task has proved long.
  static void recruit(Calculator& calc);
  /// 0 for the thread that was asked, and 1, 2, ... for its helpers.
  static std::size_t rank(Calculator& calc);
  /// Whether this thread has helpers, or is one.
  static bool has_company(Calculator& calc);

 private:
  void help(Budget& budget, std::size_t rank) const;

  Calculator& calc_;
  std::function<void(Calculator&)> task_;
  /// The one in use when the task began, which outlasts any that the task makes.
  Budget& budget_;
  std::atomic<bool> stop_{false};
  std::vector<Thread> threads_;  // Last, so that they are joined first.
};

}  // namespace cgt::rules
