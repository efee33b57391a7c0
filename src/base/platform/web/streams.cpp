#include "base/platform/streams.h"

#include <utility>

#include "base/platform/web/host.h"

namespace cgt::platform {

std::optional<std::string> read_to_end(int stream, std::size_t most_bytes) {
  std::string bytes;
  while (bytes.size() <= most_bytes) {
    const std::string block = host::demand("read", std::to_string(stream));
    if (block.empty()) return bytes;
    bytes += block;
  }
  return std::nullopt;
}

std::error_code write_fully(int stream, std::string_view bytes) {
  return host::ask("write", std::to_string(stream), bytes).code();
}

bool is_terminal(int stream) { return host::ask("columns", std::to_string(stream)).error == 0; }

std::size_t terminal_columns(int stream) {
  const host::Answer answer = host::ask("columns", std::to_string(stream));
  return answer.error == 0 ? std::stoul(answer.bytes) : 0;
}

struct Duplex::State {
  int output = -1;
  bool is_stopped = false;
};

Duplex::Duplex(int /*input*/, int output) : state_(std::make_unique<State>()) { state_->output = output; }

Duplex::~Duplex() = default;

/// It never waits: input comes between turns.
std::optional<std::string> Duplex::read(std::chrono::milliseconds /*patience*/) {
  if (state_->is_stopped) return std::nullopt;
  host::Answer answer = host::ask("takeInput");
  return answer.error == 0 ? std::optional(std::move(answer.bytes)) : std::nullopt;
}

void Duplex::stop_reading() { state_->is_stopped = true; }

std::optional<std::size_t> Duplex::write(std::string_view bytes, std::chrono::milliseconds /*patience*/) {
  return write_fully(state_->output, bytes) ? std::nullopt : std::optional(bytes.size());
}

}  // namespace cgt::platform
