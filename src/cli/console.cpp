#include "cli/console.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "base/format.h"
#include "cli/cells.h"

namespace cgt::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{64} << 10;
constexpr std::string_view erase_line = "\r\x1b[K";

// A signal handler reads these two.
std::atomic<bool> status_is_shown{false};
std::atomic<const char*> doomed_file{nullptr};

Stream* last_written = nullptr;

void erase_status() {
  if (status_is_shown.exchange(false)) write_fully(STDERR_FILENO, erase_line);
}

void flush_all() {
  if (last_written != nullptr) last_written->flush();
}

void end_by_signal(int signal) {
  erase_status();
  if (const char* path = doomed_file.load()) unlink(path);
  // The shell must see the signal, or a loop in a script would go on.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void Stream::write(std::string_view text) {
  if (last_written != this) flush_all();
  last_written = this;
  buffer_ += text;
  if (buffer_.size() >= buffer_bytes) flush();
}

void Stream::flush() {
  erase_status();
  const int error = write_fully(descriptor_, buffer_);
  buffer_.clear();
  if (error == 0 || descriptor_ == STDERR_FILENO) return;
  if (error == EPIPE) _exit(128 + SIGPIPE);
  write_fully(STDERR_FILENO, formatted("cgt: cannot write the output: {}\n", describe_error(error)));
  _exit(static_cast<int>(Exit::trouble));
}

bool Stream::is_terminal() const { return isatty(descriptor_) != 0 && environment("TERM") != "dumb"; }

Look Stream::look(ColourChoice colour) const {
  Look look;
  const bool terminal = is_terminal();
  look.colour =
      colour == ColourChoice::automatic ? terminal && environment("NO_COLOR").empty() : colour == ColourChoice::always;
  if (winsize size{}; terminal && ioctl(descriptor_, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    look.columns = size.ws_col;
  }
  return look;
}

Stream& standard_output() {
  static Stream stream(STDOUT_FILENO);
  return stream;
}

Stream& standard_error() {
  static Stream stream(STDERR_FILENO);
  return stream;
}

void complain(std::string_view message) {
  standard_error().write(formatted("cgt: {}\n", visible(message)));
  standard_error().flush();
}

void show_status(std::string_view text) {
  if (!standard_error().is_terminal()) return;
  flush_all();
  const std::string line = clip_end(text, std::max<std::size_t>(standard_error().look({}).columns, 2) - 1);
  status_is_shown = true;
  write_fully(STDERR_FILENO, formatted("{}{}", erase_line, line));
}

void leave(Exit status) {
  flush_all();
  erase_status();
  _exit(static_cast<int>(status));
}

void handle_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // What `nohup` has switched off stays off.
    if (std::signal(signal, end_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void delete_on_signal(const char* path) { doomed_file = path; }

int write_fully(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd waiting{descriptor, POLLOUT, 0};
      poll(&waiting, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string describe_error(int error) {
  std::string words = std::generic_category().message(error);
  words[0] = static_cast<char>(std::tolower(words[0]));
  return words;
}

}  // namespace cgt::cli
