#include "lsp/job_pool.h"

#include <system_error>
#include <utility>

#include "base/platform/turns.h"

namespace cgt::lsp {

JobPool::~JobPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  arrived_.notify_all();
  threads_.clear();
}

void JobPool::run(std::function<void()> job) {
  constexpr std::size_t most_threads = platform::has_threads ? 4 : 0;
  const std::lock_guard lock(mutex_);
  try {
    if (unfinished_ >= threads_.size() && threads_.size() < most_threads) threads_.emplace_back([this] { work(); });
  } catch (const std::system_error&) {
    if (threads_.empty()) throw;
  }
  jobs_.push_back(std::move(job));
  ++unfinished_;
  arrived_.notify_one();
}

bool JobPool::wait(std::chrono::milliseconds time) {
  if constexpr (!platform::has_threads) {
    const platform::GivingWay giving_way(platform::Moment::max());
    for (std::function<void()>& job : std::exchange(jobs_, {})) {
      try {
        job();
        --unfinished_;
      } catch (const platform::GaveWay&) {
        jobs_.push_back(std::move(job));
      }
    }
    return unfinished_ == 0;
  }
  std::unique_lock lock(mutex_);
  return drained_.wait_for(lock, time, [&] { return unfinished_ == 0; });
}

void JobPool::work() {
  std::unique_lock lock(mutex_);
  for (;;) {
    arrived_.wait(lock, [&] { return stopping_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
    if (--unfinished_ == 0) drained_.notify_all();
  }
}

}  // namespace cgt::lsp
