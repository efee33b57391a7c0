#pragma once

// Reading and writing handles. Bytes pass unchanged, but a console's text is converted from and to UTF-8.

#include <chrono>
#include <memory>
#include <optional>

#include "base/platform/windows/handle.h"

namespace cgt::platform {

bool is_console(HANDLE handle);

/// Waits for some bytes. None mean the end. Throws std::system_error.
std::string read_some(HANDLE handle);
std::optional<std::string> read_all(HANDLE handle, std::size_t most_bytes);
std::error_code write_all(HANDLE handle, std::string_view bytes);

// A wait on an inherited pipe cannot be given a limit, so each of these leaves the waiting to a thread of its own.

class Inflow {
 public:
  explicit Inflow(Handle input);
  ~Inflow();

  /// Some bytes, or none after `patience`. Nothing once the input has ended, or `stop` was called.
  std::optional<std::string> read(std::chrono::milliseconds patience);
  void stop();

 private:
  struct State;
  std::shared_ptr<State> state_;
};

class Outflow {
 public:
  explicit Outflow(Handle output);
  ~Outflow();

  /// How many bytes were written. If none after `patience`, the same bytes must be offered again. Nothing if the peer
  /// has gone.
  std::optional<std::size_t> write(std::string_view bytes, std::chrono::milliseconds patience);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace cgt::platform
