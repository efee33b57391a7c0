#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.h"
#include "base/file_system.h"
#include "base/thread.h"
#include "explain/verdict.h"
#include "verdict/settings.h"
#include "workspace/engine_pool.h"

namespace cgt {

class Document;

/// The checking of one statement. The Checks of several versions of a file may share it.
struct Task {
  /// Released once the task is done, so that old versions of a file do not pile up.
  std::shared_ptr<const Document> document;
  std::uint32_t statement = 0;
  bool is_for_all = false;
  /// Only for the proof of that statement, as a whole: the tasks of those of its `premises_of` that are in this file.
  std::vector<std::pair<std::uint32_t, std::shared_ptr<Task>>> premises;
  Span origin;  ///< Where the statement stood in that version.
  /// The text of that version, kept only if the verdict points to other places in it.
  std::shared_ptr<const Source> origin_text;
  Budget::Seconds timeout{};

  std::atomic<bool> done{false};
  Verdict verdict;  ///< Fixed once `done`.

  // The rest is the Scheduler's, under its lock.
  std::atomic<bool> unwanted{false};
  int checks = 0;
  int unfinished_needs = 0;
  bool lacks_a_need = false;
  bool awaited = false;
  std::vector<std::shared_ptr<Task>> dependents;
};

using Tasks = std::vector<std::shared_ptr<Task>>;

/// Runs tasks on a pool of workers, each after the definitions that it needs.
class Scheduler {
 public:
  Scheduler(const FileSystem& files, const Settings& settings);
  ~Scheduler();

  /// Takes a Check's tasks, one for each statement of `document`. Those listed in `fresh` are new, and are started in
  /// that order.
  void want(const Document& document, const Tasks& tasks, std::span<const std::uint32_t> fresh);
  /// Cancels the tasks that no other Check has.
  void drop(const Tasks& tasks);
  /// Whether it still waits for a definition.
  bool is_held_back(const Task& task);
  /// False if the deadline came first. Without threads, an editor's wait ends as soon as there is news.
  bool wait(const Tasks& tasks, Budget::Clock::time_point deadline);

  /// Runs `work` on this thread, with an Interpreter whose Budget is set.
  void run_beside(Budget::Seconds time, const std::atomic<bool>* cancelled,
                  const std::function<void(Interpreter&)>& work);

  void on_progress(std::function<void()> listener) { listener_ = std::move(listener); }
  const Settings& settings() const { return settings_; }
  std::uint64_t positions_visited() const { return positions_visited_; }

 private:
  /// `quick` gives a new statement its moment. `alone` repeats one that may have run out of others' memory.
  /// In an editor, proofs have a lane and workers of their own, so that nothing else waits for them.
  enum class Lane { quick, slow, alone, proof };
  using Queue = std::deque<std::shared_ptr<Task>>;

  Queue& queue(Lane lane) { return queues_[static_cast<int>(lane)]; }
  Lane first_lane() const { return settings_.interactive ? Lane::quick : Lane::slow; }
  void wake_workers();
  /// Serves this lane. The workers of `slow` serve `alone` too.
  void work(Lane own);
  /// Attempts the first task of the lane.
  void serve(Lane lane, bool reserved, std::unique_lock<std::mutex>& lock);
  /// Without threads, whoever waits does the work.
  void work_in_turn(const Tasks& tasks, Budget::Clock::time_point deadline);
  std::optional<Lane> lane_to_serve(Lane own);
  void rest(std::unique_lock<std::mutex>& lock, bool reserved);
  std::optional<Lane> attempt(Task& task, Lane lane);
  void finish(Task& task);
  Budget::Limits limits_for(Budget::Seconds time, bool may_borrow);

  const FileSystem& files_;
  Settings settings_;
  EnginePool pool_;
  SpareThreads spare_threads_;
  std::atomic<std::uint64_t> positions_visited_{0};
  std::function<void()> listener_;

  std::mutex mutex_;
  std::condition_variable work_arrived_;
  std::condition_variable task_done_;
  Queue queues_[4];
  std::atomic<int> running_{0};  ///< Not counting the reserved worker.
  bool running_alone_ = false;
  bool stopping_ = false;
  std::size_t dropped_ = 0;  ///< Tasks whose leavings are still in the Engine.
  std::vector<Thread> workers_;
  std::vector<Thread> provers_;
};

}  // namespace cgt
