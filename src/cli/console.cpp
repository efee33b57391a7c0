#include "cli/console.h"

#include <algorithm>
#include <atomic>

#include "base/format.h"
#include "base/platform/process.h"
#include "base/platform/streams.h"
#include "base/system_error.h"
#include "cli/report/cells.h"

namespace cgt::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{64} << 10;
constexpr std::string_view erase_line = "\r\x1b[K";

// A signal handler reads this.
std::atomic<bool> status_is_shown{false};

Stream* last_written = nullptr;

void erase_status() {
  if (status_is_shown.exchange(false)) platform::write_fully(platform::standard_error, erase_line);
}

void flush_all() {
  if (last_written != nullptr) last_written->flush();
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
  const std::error_code error = platform::write_fully(descriptor_, buffer_);
  buffer_.clear();
  if (!error || descriptor_ == platform::standard_error) return;
  if (error == std::errc::broken_pipe) platform::exit_now(platform::broken_pipe_status);
  platform::write_fully(platform::standard_error,
                        formatted("cgt: cannot write the output: {}\n", describe_error(error)));
  platform::exit_now(static_cast<int>(Exit::trouble));
}

bool Stream::is_terminal() const {
  return platform::is_terminal(descriptor_) && platform::environment("TERM") != "dumb";
}

Look Stream::look(ColourChoice colour) const {
  Look look;
  const bool terminal = is_terminal();
  look.colour = colour == ColourChoice::automatic ? terminal && platform::environment("NO_COLOR").empty()
                                                  : colour == ColourChoice::always;
  if (const std::size_t columns = terminal ? platform::terminal_columns(descriptor_) : 0) look.columns = columns;
  return look;
}

Stream& standard_output() {
  static Stream stream(platform::standard_output);
  return stream;
}

Stream& standard_error() {
  static Stream stream(platform::standard_error);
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
  platform::write_fully(platform::standard_error, formatted("{}{}", erase_line, line));
}

void leave(Exit status) {
  flush_all();
  erase_status();
  platform::exit_now(static_cast<int>(status));
}

void handle_signals() { platform::handle_signals(erase_status); }

}  // namespace cgt::cli
