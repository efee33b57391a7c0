#include "workspace/scheduler.h"

#include <algorithm>
#include <new>
#include <system_error>
#include <utility>

#include "base/memory.h"
#include "base/platform/turns.h"
#include "bind/document.h"
#include "eval/interpreter.h"
#include "explain/statements/proof.h"
#include "explain/statements/statement.h"
#include "explain/withhold.h"
#include "paper/math.h"
#include "verdict/judge.h"

namespace cgt {
namespace {

constexpr Budget::Seconds quick_moment{0.05};

// A server replaces its Engine after this many edits, or when it has rested this long with this much memory.
constexpr std::size_t most_dropped = 400;
constexpr std::chrono::seconds long_rest{60};
constexpr std::size_t much_memory = std::size_t{200} << 20;

Settings with_defaults(Settings settings) {
  if (settings.memory == 0) settings.memory = default_memory_cap();
  if (settings.jobs <= 0) settings.jobs = available_cores();
  return settings;
}

/// The formulas of a paper come after its statements, as one that is no claim and needs nothing.
const BoundStatement& statement_of(const Document& document, std::uint32_t index) {
  static const BoundStatement formulas;
  return index < document.statements().size() ? document.statements()[index] : formulas;
}

platform::Leave announce(std::uint64_t name, bool is_slow) {
  if constexpr (!platform::has_threads) return platform::announce_work(name, is_slow);
  return platform::Leave::granted;
}

bool satisfies(const Verdict& need) { return need.status != Status::broken; }

std::vector<std::uint32_t> needs_of(const Document& document, const Task& task) {
  if (task.premises.empty()) return statement_of(document, task.statement).needs;
  std::vector<std::uint32_t> needs;
  for (const auto& [index, premise] : task.premises) needs.push_back(index);
  return needs;
}

void check_proof_of(Interpreter& interpreter, Task& task, const Settings& settings) {
  ProofPremises known;
  for (const auto& [index, premise] : task.premises) known[&task.document->statements()[index]] = &premise->verdict;
  check_proof(interpreter, {task.document.get(), &task.document->statements()[task.statement]}, known, settings,
              task.verdict);
}

}  // namespace

Scheduler::Scheduler(const FileSystem& files, const Settings& settings)
    : files_(files), settings_(with_defaults(settings)), spare_threads_(settings_.jobs) {}

Scheduler::~Scheduler() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  work_arrived_.notify_all();
  pool_.retire();
  workers_.clear();
  provers_.clear();
}

void Scheduler::want(const Document& document, const Tasks& tasks, std::span<const std::uint32_t> fresh) {
  const std::lock_guard lock(mutex_);
  for (const auto& task : tasks) ++task->checks;
  Tasks ready;
  for (const std::uint32_t index : fresh) {
    Task& task = *tasks[index];
    for (const std::uint32_t need : needs_of(document, task)) {
      if (!tasks[need]->done) {
        tasks[need]->dependents.push_back(tasks[index]);
        ++task.unfinished_needs;
      } else if (!satisfies(tasks[need]->verdict)) {
        task.lacks_a_need = true;
        task.verdict.ran_out |= tasks[need]->verdict.ran_out;
      }
    }
    if (task.unfinished_needs == 0) ready.push_back(tasks[index]);
  }
  if (settings_.interactive)
    std::stable_partition(ready.begin(), ready.end(), [](const auto& task) { return !task->is_for_all; });
  // In an editor, the latest edit is the one that the user waits for.
  Queue& first = queue(first_lane());
  first.insert(settings_.interactive ? first.begin() : first.end(), ready.begin(), ready.end());
  wake_workers();
}

void Scheduler::drop(const Tasks& tasks) {
  const std::lock_guard lock(mutex_);
  for (const auto& task : tasks) {
    if (--task->checks > 0) continue;
    task->unwanted = true;
    task->dependents.clear();
    ++dropped_;
  }
  if (!settings_.interactive) return;
  for (Queue& waiting : queues_) std::erase_if(waiting, [](const auto& task) { return task->checks == 0; });
}

bool Scheduler::is_held_back(const Task& task) {
  const std::lock_guard lock(mutex_);
  return task.unfinished_needs > 0;
}

bool Scheduler::wait(const Tasks& tasks, Budget::Clock::time_point deadline) {
  if (!platform::has_threads) {
    const auto are_done = [&] {
      return std::ranges::all_of(tasks, [](const auto& task) { return task->done.load(); });
    };
    if (!are_done()) work_in_turn(tasks, deadline);
    return are_done();
  }
  // From the last, so that the workers seldom have to wake this thread.
  for (auto task = tasks.rbegin(); task != tasks.rend(); ++task) {
    if ((*task)->done) continue;
    std::unique_lock lock(mutex_);
    (*task)->awaited = true;
    if (!task_done_.wait_until(lock, deadline, [&] { return (*task)->done.load(); })) return false;
  }
  return true;
}

void Scheduler::run_beside(Budget::Seconds time, const std::atomic<bool>* cancelled,
                           const std::function<void(Interpreter&)>& work) {
  const Budget outer(limits_for(time, true));
  while (true) {
    EnginePool::Lease lease(pool_);
    Budget budget = outer.fork(cancelled);
    const Interpreter::Turn turn(lease.interpreter(), budget);
    try {
      return work(lease.interpreter());
    } catch (const std::bad_alloc&) {
      pool_.retire();
      throw Interrupted(Interrupted::Cause::memory);
    } catch (const Interrupted& interrupted) {
      if (interrupted.cause() == Interrupted::Cause::memory) pool_.retire();
      // A cancellation that is not the caller's comes from a change of Engine.
      if (interrupted.cause() != Interrupted::Cause::cancelled || (cancelled != nullptr && *cancelled)) throw;
      if constexpr (!platform::has_threads) {
        if (platform::must_give_way(Budget::Clock::now())) throw platform::GaveWay();
      }
    }
  }
}

Budget::Limits Scheduler::limits_for(Budget::Seconds time, bool may_borrow) {
  return {Budget::after(time), settings_.memory, pool_.retiring(), may_borrow ? &spare_threads_ : nullptr,
          &positions_visited_};
}

void Scheduler::wake_workers() {
  if (!platform::has_threads) return;
  const std::size_t reserved = settings_.interactive ? 1 : 0;
  const std::size_t load = queue(Lane::slow).size() + queue(Lane::alone).size() + static_cast<std::size_t>(running_);
  const std::size_t wanted = reserved + std::min(load, static_cast<std::size_t>(settings_.jobs));
  try {
    while (!stopping_ && workers_.size() < wanted) {
      workers_.emplace_back([this, own = workers_.size() < reserved ? Lane::quick : Lane::slow] { work(own); });
    }
    const auto most_provers = static_cast<std::size_t>(std::max(1, settings_.jobs - 1));
    while (!stopping_ && provers_.size() < std::min(queue(Lane::proof).size(), most_provers)) {
      provers_.emplace_back([this] { work(Lane::proof); });
    }
  } catch (const std::system_error&) {
    if (workers_.empty()) throw;
  }
  work_arrived_.notify_all();
}

std::optional<Scheduler::Lane> Scheduler::lane_to_serve(Lane own) {
  if (own != Lane::quick && !queue(Lane::alone).empty()) {
    return running_ > 0 || own != Lane::slow ? std::nullopt : std::optional(Lane::alone);
  }
  return (own != Lane::quick && running_alone_) || queue(own).empty() ? std::nullopt : std::optional(own);
}

void Scheduler::rest(std::unique_lock<std::mutex>& lock, bool reserved) {
  if (!reserved) return work_arrived_.wait(lock);
  const auto idle = [&] {
    return running_ == 0 && std::ranges::all_of(queues_, [](const Queue& each) { return each.empty(); });
  };
  if (dropped_ < most_dropped || !idle()) {
    if (work_arrived_.wait_for(lock, long_rest) == std::cv_status::no_timeout) return;
    if (!idle() || resident_bytes() < much_memory) return;
  }
  dropped_ = 0;
  lock.unlock();
  pool_.retire();
  lock.lock();
}

void Scheduler::work(Lane own) {
  const bool reserved = own == Lane::quick;
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const std::optional<Lane> lane = lane_to_serve(own);
    if (!lane) {
      rest(lock, reserved);
      continue;
    }
    serve(*lane, reserved, lock);
  }
}

void Scheduler::work_in_turn(const Tasks& tasks, Budget::Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  const auto serve_next = [&] {
    for (const Lane lane : {Lane::alone, Lane::slow, Lane::proof}) {
      if (queue(lane).empty()) continue;
      serve(lane, false, lock);
      return true;
    }
    return false;
  };
  if (!settings_.interactive) {
    for (const auto& task : tasks) {
      while (!task->done && serve_next()) {
        if (Budget::Clock::now() >= deadline) return;
      }
    }
  } else if (!queue(Lane::quick).empty()) {
    if (dropped_ >= most_dropped) {
      dropped_ = 0;
      pool_.retire();
    }
    const auto end = std::min(deadline, Budget::after(quick_moment));
    do {
      serve(Lane::quick, true, lock);
    } while (!queue(Lane::quick).empty() && Budget::Clock::now() < end);
  } else if constexpr (!platform::has_threads) {
    const platform::GivingWay giving_way(deadline);
    serve_next();
  }
}

void Scheduler::serve(Lane lane, bool reserved, std::unique_lock<std::mutex>& lock) {
  const std::shared_ptr<Task> task = std::move(queue(lane).front());
  queue(lane).pop_front();
  if (task->unwanted) return;

  if (!reserved) {
    ++running_;
    running_alone_ = lane == Lane::alone;
    spare_threads_.occupy();
  }
  lock.unlock();
  const std::optional<Lane> again = attempt(*task, lane);
  announce(0, false);
  lock.lock();
  if (!reserved) {
    --running_;
    running_alone_ = false;
    spare_threads_.give();
  }

  if (again) {
    queue(*again).insert(again == lane ? queue(*again).begin() : queue(*again).end(), task);
  } else {
    finish(*task);
  }
  if (again || lane == Lane::alone || !queue(Lane::alone).empty()) wake_workers();
  if (!again && listener_) {
    lock.unlock();
    listener_();
    lock.lock();
  }
}

/// Gives the task its verdict, or names the lane in which to try again.
std::optional<Scheduler::Lane> Scheduler::attempt(Task& task, Lane lane) {
  const BoundStatement& statement = statement_of(*task.document, task.statement);
  if (task.lacks_a_need) {
    task.verdict.status = status_if_skipped(statement);
    return std::nullopt;
  }
  if (const auto leave = announce(statement.key.low | 1, lane != Lane::quick); leave != platform::Leave::granted) {
    task.verdict = {};
    leave == platform::Leave::too_deep ? give_up_on_depth(statement, task.verdict)
                                       : give_up_on_request(statement, task.verdict);
    return std::nullopt;
  }
  const bool brief = lane == Lane::quick && task.timeout > quick_moment;
  bool crowded = false;
  auto cause = Interrupted::Cause::memory;
  task.verdict = {};
  try {
    EnginePool::Lease lease(pool_);
    crowded = recent_resident_bytes(Budget::Clock::now()) > settings_.memory / 4;
    const Budget outer(limits_for(brief ? quick_moment : task.timeout, lane != Lane::quick));
    Budget budget = outer.fork(&task.unwanted);
    const Interpreter::Turn turn(lease.interpreter(), budget);
    if (!task.premises.empty()) {
      check_proof_of(lease.interpreter(), task, settings_);
    } else if (statement.node == no_node) {
      judge_formulas(lease.interpreter(), task.document, files_, settings_, task.verdict);
    } else if (task.is_for_all && lane == Lane::quick) {
      Settings hasty = settings_;
      hasty.defers_proofs = true;
      check_statement(lease.interpreter(), *task.document, statement, hasty, task.verdict);
      if (task.verdict.status == Status::pending) return Lane::proof;
    } else {
      check_statement(lease.interpreter(), *task.document, statement, settings_, task.verdict);
    }
    // A message that was written in haste may lack its values.
    const bool is_hasty = brief && !task.verdict.diagnostics.empty() && Budget::Clock::now() > outer.limits().deadline;
    return is_hasty ? std::optional(Lane::slow) : std::nullopt;
  } catch (const Interrupted& interrupted) {
    cause = interrupted.cause();
  } catch (const std::bad_alloc&) {
    cause = Interrupted::Cause::memory;
  }

  if (cause == Interrupted::Cause::cancelled) return lane;
  if (cause == Interrupted::Cause::time && brief) return task.is_for_all ? Lane::proof : Lane::slow;
  if (cause == Interrupted::Cause::memory) {
    const bool shared = crowded || lane == Lane::quick || running_ > 1 || *pool_.retiring();
    pool_.retire();
    if (shared && lane != Lane::alone) return Lane::alone;
  }
  Settings spent = settings_;
  spent.timeout = task.timeout;
  if (task.premises.empty()) {
    give_up(statement, cause, spent, task.verdict);
  } else {
    give_up_on_proof({task.document.get(), &statement}, cause, spent, task.verdict);
  }
  return std::nullopt;
}

void Scheduler::finish(Task& task) {
  withhold_answers(settings_, task.verdict);
  const auto points_elsewhere = [](const Diagnostic& diagnostic) { return !diagnostic.related.empty(); };
  if (std::any_of(task.verdict.diagnostics.begin(), task.verdict.diagnostics.end(), points_elsewhere)) {
    task.origin_text = task.document->shared_source();
  }
  task.document.reset();
  task.done = true;
  if (task.awaited) task_done_.notify_all();
  if (task.dependents.empty()) return;
  Queue& first = queue(first_lane());
  for (auto dependent = task.dependents.rbegin(); dependent != task.dependents.rend(); ++dependent) {
    if (!satisfies(task.verdict)) {
      (*dependent)->lacks_a_need = true;
      (*dependent)->verdict.ran_out |= task.verdict.ran_out;
    }
    if (--(*dependent)->unfinished_needs == 0) first.push_front(*dependent);
  }
  task.dependents = {};
  wake_workers();
}

}  // namespace cgt
