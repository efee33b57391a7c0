#include "base/platform/streams.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>

#include "base/platform/posix/descriptor.h"

namespace cgt::platform {
namespace {

using Block = std::array<char, 1 << 16>;

/// A negative patience is endless.
bool becomes_ready(int stream, short event, int patience_ms) {
  pollfd wait{stream, event, 0};
  return poll(&wait, 1, patience_ms) > 0;
}

}  // namespace

std::optional<std::string> read_to_end(int stream, std::size_t most_bytes) {
  if (struct stat status{};
      fstat(stream, &status) == 0 && S_ISREG(status.st_mode) && static_cast<std::size_t>(status.st_size) > most_bytes) {
    return std::nullopt;
  }
  std::string bytes;
  Block block;
  while (const ssize_t count = read(stream, block.data(), block.size())) {
    if (count < 0) {
      require(should_retry());
      becomes_ready(stream, POLLIN, -1);
      continue;
    }
    if (bytes.size() + static_cast<std::size_t>(count) > most_bytes) return std::nullopt;
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

std::error_code write_fully(int stream, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(stream, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (should_retry()) {
      becomes_ready(stream, POLLOUT, -1);
    } else {
      return {errno, std::generic_category()};
    }
  }
  return {};
}

bool is_terminal(int stream) { return isatty(stream) != 0; }

std::size_t terminal_columns(int stream) {
  winsize size{};
  return ioctl(stream, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

struct Duplex::State {
  int input = -1;
  int output = -1;
  Link alarm;
};

Duplex::Duplex(int input, int output) : state_(std::make_unique<State>()) {
  state_->input = input;
  state_->output = output;
  std::signal(SIGPIPE, SIG_IGN);
}

Duplex::~Duplex() = default;

std::optional<std::string> Duplex::read(std::chrono::milliseconds patience) {
  std::array<pollfd, 2> waits{{{state_->input, POLLIN, 0}, {state_->alarm.near.get(), POLLIN, 0}}};
  const int ready = poll(waits.data(), waits.size(), static_cast<int>(patience.count()));
  if (ready == 0) return "";
  if (waits[1].revents != 0) return std::nullopt;
  Block block;
  const ssize_t count = ready < 0 ? -1 : ::read(state_->input, block.data(), block.size());
  if (count > 0) return std::string(block.data(), static_cast<std::size_t>(count));
  if (count < 0 && should_retry()) return "";
  return std::nullopt;
}

void Duplex::stop_reading() { shutdown(state_->alarm.far.get(), SHUT_WR); }

std::optional<std::size_t> Duplex::write(std::string_view bytes, std::chrono::milliseconds patience) {
  if (!becomes_ready(state_->output, POLLOUT, static_cast<int>(patience.count()))) return 0;
  // A pipe with room takes PIPE_BUF bytes without blocking.
  const ssize_t count = ::write(state_->output, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
  if (count >= 0) return static_cast<std::size_t>(count);
  if (should_retry()) return 0;
  return std::nullopt;
}

}  // namespace cgt::platform
