#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

namespace cgt::platform {

/// A thread with a stack of a chosen size, which std::thread cannot give.
class NativeThread {
 public:
  /// `work` must not throw. Throws std::system_error if the system has no such thread to give.
  NativeThread(std::size_t stack_bytes, std::function<void()> work);
  /// Waits for the work.
  ~NativeThread();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The whole stack of this thread, which grows down. Empty if the system does not say.
std::span<std::byte> own_stack();

/// The cores that this process may run on.
int available_cores();

}  // namespace cgt::platform
