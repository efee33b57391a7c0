#include "base/platform/thread.h"

#include <process.h>

#include <algorithm>
#include <bit>

#include "base/platform/windows/handle.h"

namespace cgt::platform {

struct NativeThread::State {
  std::function<void()> work;
  Handle handle;
};

// MinGW's pthreads would commit the whole stack at once.
NativeThread::NativeThread(std::size_t stack_bytes, std::function<void()> work) : state_(std::make_unique<State>()) {
  state_->work = std::move(work);
  const auto run = [](void* state) -> unsigned {
    static_cast<State*>(state)->work();
    return 0;
  };
  state_->handle = required(reinterpret_cast<HANDLE>(_beginthreadex(
      nullptr, static_cast<unsigned>(stack_bytes), run, state_.get(), STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr)));
}

NativeThread::~NativeThread() { WaitForSingleObject(state_->handle.get(), INFINITE); }

std::span<std::byte> own_stack() {
  ULONG_PTR low = 0;
  ULONG_PTR high = 0;
  GetCurrentThreadStackLimits(&low, &high);
  return {reinterpret_cast<std::byte*>(low), high - low};
}

int available_cores() {
  DWORD_PTR ours = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
  return std::max(1, std::popcount(ours));
}

}  // namespace cgt::platform
