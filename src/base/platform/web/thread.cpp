#include "base/platform/thread.h"

#include <emscripten/stack.h>

#include <system_error>

namespace cgt::platform {

struct NativeThread::State {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other systems keep it.
NativeThread::NativeThread(std::size_t /*stack_bytes*/, std::function<void()> /*work*/) {
  throw std::system_error(std::make_error_code(std::errc::not_supported), "no thread");
}

NativeThread::~NativeThread() = default;

std::span<std::byte> own_stack() {
  return {reinterpret_cast<std::byte*>(emscripten_stack_get_end()),
          reinterpret_cast<std::byte*>(emscripten_stack_get_base())};
}

int available_cores() { return 1; }

}  // namespace cgt::platform
