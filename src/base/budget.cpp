#include "base/budget.h"

#include <algorithm>
#include <utility>

#include "base/memory.h"
#include "base/platform/turns.h"

namespace cgt {
namespace {

constexpr int longest_interval = 256;
constexpr auto slow_stretch = std::chrono::milliseconds(1);
constexpr std::size_t small_allocation = std::size_t{256} << 10;

// The rates of exchange between steps and time.
constexpr Budget::Seconds one_step{1e-7};
constexpr int steps_of_a_check = 1000;

thread_local Budget* current_budget = nullptr;

/// Memory is sampled, so work stops a little short of the cap.
bool fits(std::size_t bytes, std::size_t cap) {
  const std::size_t margin = std::clamp(cap / 12, std::size_t{2} << 20, std::size_t{64} << 20);
  return bytes < cap && cap - bytes > margin;
}

}  // namespace

const char* Interrupted::what() const noexcept {
  switch (cause_) {
    case Cause::time:
      return "time ran out";
    case Cause::memory:
      return "memory ran out";
    case Cause::cancelled:
      break;
  }
  return "cancelled";
}

Budget::Clock::time_point Budget::after(Seconds time) {
  constexpr Seconds forever(1e9);
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(std::min(time, forever));
}

Budget* Budget::current() { return current_budget; }

Budget* Budget::make_current(Budget* budget) { return std::exchange(current_budget, budget); }

void Budget::check() {
  meter().steps_ += static_cast<std::uint64_t>(countdown_ > 0 ? steps_of_a_check : interval_);
  // Once spent, a Budget throws at every poll.
  countdown_ = 0;
  if (is_cancelled()) throw Interrupted(Interrupted::Cause::cancelled);
  const auto now = Clock::now();
  if (now >= limits_.deadline || steps() > last_step_) throw Interrupted(Interrupted::Cause::time);
  if constexpr (!platform::has_threads) {
    if (platform::must_give_way(now)) throw Interrupted(Interrupted::Cause::cancelled);
  }
  if (stack_is_low()) throw Interrupted(Interrupted::Cause::memory);
  if (limits_.memory != 0 && !fits(recent_resident_bytes(now), limits_.memory)) {
    throw Interrupted(Interrupted::Cause::memory);
  }
  // Steps range from nanoseconds to milliseconds, so the interval follows them.
  const bool slow = last_check_ != Clock::time_point{} && now - last_check_ > slow_stretch;
  interval_ = slow || last_step_ != uncounted ? 1 : std::min(interval_ * 2, longest_interval);
  countdown_ = interval_;
  last_check_ = now;
}

void Budget::reserve(std::size_t bytes) const {
  if (bytes >= small_allocation && !has_room_for(bytes)) throw Interrupted(Interrupted::Cause::memory);
}

bool Budget::has_room_for(std::size_t bytes) const {
  return limits_.memory == 0 || (bytes < limits_.memory && fits(resident_bytes() + bytes, limits_.memory));
}

Budget Budget::fork(const std::atomic<bool>* stop) const& {
  Budget child(limits_);
  child.limits_.cancelled = stop;
  child.parent_ = this;
  return child;
}

Budget Budget::within(Seconds time) const& {
  if (last_step_ != uncounted) return within_steps(static_cast<std::uint64_t>(std::min(time / one_step, 1e18)));
  Budget child = fork();
  child.meter_ = &meter();
  child.limits_.deadline = std::min(limits_.deadline, after(time));
  return child;
}

Budget Budget::within_steps(std::uint64_t steps) const& {
  Budget child = fork();
  child.meter_ = &meter();
  child.last_step_ = std::min(last_step_, this->steps() + steps);
  child.limits_.spare_threads = nullptr;
  child.countdown_ = child.interval_ = 1;
  return child;
}

Budget Budget::for_at_least(Seconds time) const& {
  Budget child = within(Seconds::max());
  child.limits_.deadline = std::max(limits_.deadline, after(time));
  return child;
}

bool Budget::is_cancelled() const {
  for (const Budget* budget = this; budget != nullptr; budget = budget->parent_) {
    const auto* flag = budget->limits_.cancelled;
    if (flag != nullptr && flag->load(std::memory_order_relaxed)) return true;
  }
  return false;
}

}  // namespace cgt
