#include "base/thread.h"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <system_error>
#include <thread>
#include <utility>

namespace cgt {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

thread_local bool on_large_stack = false;
/// The lowest address that a frame may reach; 0 until it is first needed.
thread_local std::uintptr_t stack_floor = 0;

std::uintptr_t stack_pointer() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

/// Leaves room for the frames between two checks of a Budget.
std::uintptr_t floor_of(std::uintptr_t top, std::size_t size) { return top - size + std::min(size / 4, 8 * megabyte); }

std::uintptr_t find_stack_floor() {
#ifdef __linux__
  if (pthread_attr_t attributes; pthread_getattr_np(pthread_self(), &attributes) == 0) {
    void* bottom = nullptr;
    std::size_t size = 0;
    pthread_attr_getstack(&attributes, &bottom, &size);
    pthread_attr_destroy(&attributes);
    return floor_of(reinterpret_cast<std::uintptr_t>(bottom) + size, size);
  }
#endif
  return floor_of(stack_pointer(), megabyte / 2);
}

std::size_t wanted_stack_bytes() {
  std::size_t bytes = 1024 * megabyte;
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    bytes = std::clamp<std::size_t>(limit.rlim_cur / 8 / megabyte, 8, 1024) * megabyte;
  }
  return bytes;
}

}  // namespace

struct Thread::State {
  std::function<void()> work;
  std::exception_ptr thrown;
  std::size_t stack_bytes = wanted_stack_bytes();
  pthread_t handle{};

  static void* run(void* argument) {
    auto& state = *static_cast<State*>(argument);
    on_large_stack = true;
    // Thread-local storage comes out of the same stack, hence the allowance.
    stack_floor = floor_of(stack_pointer(), state.stack_bytes - megabyte);
    try {
      state.work();
    } catch (...) {
      state.thrown = std::current_exception();
    }
    return nullptr;
  }

  int start() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    const int error = pthread_create(&handle, &attributes, &State::run, this);
    pthread_attr_destroy(&attributes);
    return error;
  }
};

Thread::Thread(std::function<void()> work) : state_(std::make_unique<State>()) {
  state_->work = std::move(work);
  while (const int error = state_->start()) {
    state_->stack_bytes /= 2;
    if (state_->stack_bytes < 8 * megabyte) throw std::system_error(error, std::generic_category(), "no thread");
  }
}

Thread::Thread(Thread&& other) noexcept = default;

Thread::~Thread() {
  if (state_) pthread_join(state_->handle, nullptr);
}

void Thread::join() {
  const std::unique_ptr<State> state = std::move(state_);
  if (!state) return;
  pthread_join(state->handle, nullptr);
  if (state->thrown) std::rethrow_exception(state->thrown);
}

void run_on_large_stack(const std::function<void()>& work) {
  if (on_large_stack) return work();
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
  if (begin < end) madvise(reinterpret_cast<void*>(begin), end - begin, MADV_DONTNEED);
}

int available_cores() {
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) return std::max(1, CPU_COUNT(&set));
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace cgt
