#include "lsp/channel.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <system_error>

namespace cgt::lsp {
namespace {

constexpr int patience_ms = 1000;

bool is_running(int process) { return kill(process, 0) == 0 || errno == EPERM; }
bool should_retry() { return errno == EINTR || errno == EAGAIN; }

}  // namespace

Channel::Channel(int input_fd, int output_fd) : input_(input_fd), output_(output_fd) {
  std::signal(SIGPIPE, SIG_IGN);
  if (pipe(wake_) != 0) throw std::system_error(errno, std::generic_category(), "no pipe could be opened");
}

Channel::~Channel() {
  stop_reading();
  close(wake_[0]);
}

void Channel::stop_reading() {
  if (!closing_.exchange(true)) close(wake_[1]);
}

void Channel::watch_process(int id) {
  // A client outside this container has an id that means nothing here.
  if (id > 0 && is_running(id)) watched_ = id;
}

std::optional<Frame> Channel::read() {
  do {
    if (std::optional<Frame> frame = frames_.next()) return frame;
  } while (fill());
  stop_reading();
  return std::nullopt;
}

bool Channel::fill() {
  std::array<pollfd, 2> waits{{{input_, POLLIN, 0}, {wake_[0], POLLIN, 0}}};
  const int ready = poll(waits.data(), waits.size(), 2 * patience_ms);
  if (ready < 0) return should_retry();
  if (ready == 0) return watched_ == 0 || is_running(watched_);
  if (waits[1].revents != 0) return false;
  std::array<char, 1 << 16> bytes;
  const ssize_t count = ::read(input_, bytes.data(), bytes.size());
  if (count <= 0) return count < 0 && should_retry();
  frames_.feed({bytes.data(), static_cast<std::size_t>(count)});
  return true;
}

bool Channel::wait_for_room() const {
  for (;;) {
    pollfd wait{output_, POLLOUT, 0};
    const int ready = poll(&wait, 1, patience_ms);
    if (ready > 0) return true;
    if (ready == 0 ? closing_.load() : !should_retry()) return false;
  }
}

void Channel::write(std::string_view content) {
  const std::string message = framed(content);
  const std::lock_guard lock(write_mutex_);
  for (std::string_view rest = message; !rest.empty() && !broken_;) {
    // A pipe with room takes PIPE_BUF bytes without blocking, so a client that never reads cannot hold us for ever.
    const bool room = wait_for_room();
    const ssize_t count = room ? ::write(output_, rest.data(), std::min<std::size_t>(rest.size(), PIPE_BUF)) : -1;
    if (count >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(count));
    } else if (!room || !should_retry()) {
      broken_ = true;
      stop_reading();
    }
  }
}

}  // namespace cgt::lsp
