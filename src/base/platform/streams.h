#pragma once

// Open streams, by the numbers that the C library gives them. Bytes pass unchanged.

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace cgt::platform {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// Nothing if there is more than `most_bytes`. Throws std::system_error.
std::optional<std::string> read_to_end(int stream, std::size_t most_bytes);

/// Waits for room as long as it must. A signal handler may call it.
std::error_code write_fully(int stream, std::string_view bytes);

bool is_terminal(int stream);
/// 0 if it is not known.
std::size_t terminal_columns(int stream);

/// Two streams to a peer that cannot be trusted to go on reading or writing, so that every wait has an end.
class Duplex {
 public:
  Duplex(int input, int output);
  ~Duplex();

  /// Some bytes, or none after `patience`. Nothing once the input has ended, or `stop_reading` was called.
  std::optional<std::string> read(std::chrono::milliseconds patience);
  /// Any thread may call it.
  void stop_reading();

  /// How many of the bytes were taken, which is none after `patience`. Nothing if the peer has gone.
  std::optional<std::size_t> write(std::string_view bytes, std::chrono::milliseconds patience);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cgt::platform
