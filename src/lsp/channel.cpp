#include "lsp/channel.h"

#include "base/platform/process.h"
#include "base/platform/turns.h"

namespace cgt::lsp {
namespace {

constexpr auto client_patience = std::chrono::seconds(1);

}  // namespace

void Channel::stop_reading() {
  closing_ = true;
  streams_.stop_reading();
}

void Channel::watch_process(int id) {
  // A client outside this container has an id that means nothing here.
  if (id > 0 && platform::is_running(id)) watched_ = id;
}

std::optional<Frame> Channel::read() {
  do {
    if (std::optional<Frame> frame = frames_.next()) return frame;
  } while (fill());
  return std::nullopt;
}

bool Channel::fill() {
  const std::optional<std::string> bytes = streams_.read(2 * client_patience);
  if (!bytes || (bytes->empty() && watched_ != 0 && !platform::is_running(watched_))) {
    stop_reading();
    return false;
  }
  frames_.feed(*bytes);
  return platform::has_threads || !bytes->empty();
}

void Channel::write(std::string_view content) {
  const std::string message = framed(content);
  const std::lock_guard lock(write_mutex_);
  for (std::string_view rest = message; !rest.empty() && !broken_;) {
    const std::optional<std::size_t> taken = streams_.write(rest, client_patience);
    rest.remove_prefix(taken.value_or(0));
    broken_ = !taken || (*taken == 0 && closing_);
    if (broken_) stop_reading();
  }
}

}  // namespace cgt::lsp
