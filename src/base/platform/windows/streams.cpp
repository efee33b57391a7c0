#include "base/platform/streams.h"

#include "base/platform/windows/transfer.h"

namespace cgt::platform {
namespace {

/// Not open if the stream is not.
Handle duplicate(int stream) {
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), handle_of(stream), GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
  return Handle(copy);
}

}  // namespace

std::optional<std::string> read_to_end(int stream, std::size_t most_bytes) {
  return read_all(handle_of(stream), most_bytes);
}

std::error_code write_fully(int stream, std::string_view bytes) { return write_all(handle_of(stream), bytes); }

// A console obeys escape sequences only when asked to. One that cannot is treated as a file.
bool is_terminal(int stream) {
  HANDLE console = handle_of(stream);
  DWORD mode = 0;
  if (GetConsoleMode(console, &mode) == FALSE) return false;
  return stream == standard_input || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

std::size_t terminal_columns(int stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stream), &screen) == FALSE) return 0;
  return static_cast<std::size_t>(screen.srWindow.Right - screen.srWindow.Left) + 1;
}

struct Duplex::State {
  State(int from, int to) : input(duplicate(from)), output(duplicate(to)) {}
  Inflow input;
  Outflow output;
};

Duplex::Duplex(int input, int output) : state_(std::make_unique<State>(input, output)) {}

Duplex::~Duplex() = default;

std::optional<std::string> Duplex::read(std::chrono::milliseconds patience) { return state_->input.read(patience); }

void Duplex::stop_reading() { state_->input.stop(); }

std::optional<std::size_t> Duplex::write(std::string_view bytes, std::chrono::milliseconds patience) {
  return state_->output.write(bytes, patience);
}

}  // namespace cgt::platform
