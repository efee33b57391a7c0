#include "base/thread.h"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <optional>
#include <system_error>
#include <utility>

#include "base/platform/compiler.h"
#include "base/platform/memory.h"
#include "base/platform/thread.h"
#include "base/platform/turns.h"

namespace cgt {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

thread_local bool on_large_stack = false;
/// The lowest address that a frame may reach; 0 until it is first needed.
thread_local std::uintptr_t stack_floor = 0;

using platform::stack_pointer;

/// Leaves room for the frames between two checks of a Budget.
std::uintptr_t floor_of(std::uintptr_t top, std::size_t size) { return top - size + std::min(size / 4, 8 * megabyte); }

std::uintptr_t find_stack_floor() {
  const std::span<std::byte> stack = platform::own_stack();
  if (stack.empty()) return floor_of(stack_pointer(), megabyte / 2);
  return floor_of(reinterpret_cast<std::uintptr_t>(stack.data()) + stack.size(), stack.size());
}

std::size_t wanted_stack_bytes() {
  return std::clamp<std::size_t>(platform::address_space_limit().value_or(SIZE_MAX) / 8 / megabyte, 8, 1024) * megabyte;
}

}  // namespace

struct Thread::State {
  std::function<void()> work;
  std::exception_ptr thrown;
  std::size_t stack_bytes = wanted_stack_bytes();
  std::optional<platform::NativeThread> thread;  ///< Last, so that it is waited for while the rest still lives.

  void run() {
    on_large_stack = true;
    // Thread-local storage comes out of the same stack, hence the allowance.
    stack_floor = floor_of(stack_pointer(), stack_bytes - megabyte);
    try {
      work();
    } catch (...) {
      thrown = std::current_exception();
    }
  }
};

Thread::Thread(std::function<void()> work) : state_(std::make_unique<State>()) {
  state_->work = std::move(work);
  while (!state_->thread) {
    try {
      state_->thread.emplace(state_->stack_bytes, [state = state_.get()] { state->run(); });
    } catch (const std::system_error&) {
      state_->stack_bytes /= 2;
      if (state_->stack_bytes < 8 * megabyte) throw;
    }
  }
}

Thread::Thread(Thread&& other) noexcept = default;
Thread::~Thread() = default;

void Thread::join() {
  const std::unique_ptr<State> state = std::move(state_);
  if (!state) return;
  state->thread.reset();
  if (state->thrown) std::rethrow_exception(state->thrown);
}

void run_on_large_stack(const std::function<void()>& work) {
  if (on_large_stack || !platform::has_threads) return work();
  Thread(work).join();
}

bool stack_is_low() {
  if (stack_floor == 0) stack_floor = find_stack_floor();
  return stack_pointer() < stack_floor;
}

void release_unused_stack() {
  if (!on_large_stack) return;
  const std::uintptr_t begin = (stack_floor + megabyte) & ~(megabyte - 1);
  const std::uintptr_t end = (stack_pointer() - megabyte / 4) & ~(megabyte - 1);
  if (begin < end) platform::discard_pages({reinterpret_cast<std::byte*>(begin), end - begin});
}

int available_cores() { return platform::available_cores(); }

}  // namespace cgt
