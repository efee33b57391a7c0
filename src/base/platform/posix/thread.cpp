#include "base/platform/thread.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <system_error>
#include <thread>
#include <utility>

namespace cgt::platform {

struct NativeThread::State {
  std::function<void()> work;
  pthread_t handle{};
};

NativeThread::NativeThread(std::size_t stack_bytes, std::function<void()> work) : state_(std::make_unique<State>()) {
  state_->work = std::move(work);
  const auto run = [](void* state) -> void* {
    static_cast<State*>(state)->work();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  const int error = pthread_create(&state_->handle, &attributes, run, state_.get());
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), "no thread");
}

NativeThread::~NativeThread() { pthread_join(state_->handle, nullptr); }

std::span<std::byte> own_stack() {
  void* bottom = nullptr;
  std::size_t size = 0;
#ifdef __linux__
  if (pthread_attr_t attributes; pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, &bottom, &size);
    pthread_attr_destroy(&attributes);
  }
#endif
  return {static_cast<std::byte*>(bottom), size};
}

int available_cores() {
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) return std::max(1, CPU_COUNT(&set));
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace cgt::platform
