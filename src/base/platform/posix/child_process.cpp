#include "base/platform/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>

#include "base/platform/posix/descriptor.h"
#include "base/platform/process.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace cgt::platform {
namespace {

/// Held while a descriptor could still be inherited, and while a child is started.
std::mutex inheritance_mutex;

/// Starts `command` in a process group, or in one of its own for 0. Without `output`, what it writes is thrown away.
pid_t spawn(std::vector<std::string> command, pid_t group, const Descriptor& input, const Descriptor* output) {
  std::vector<char*> words(command.size() + 1);
  std::transform(command.begin(), command.end(), words.begin(), [](std::string& word) { return word.data(); });

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input.get(), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, output != nullptr ? output->get() : STDERR_FILENO, STDOUT_FILENO);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  pid_t id = 0;
  const std::lock_guard lock(inheritance_mutex);
  const int error = posix_spawn(&id, words[0], &streams, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
  return id;
}

/// A process group that ends with this process. Its leader is a shell that waits on a link that only we hold, and
/// then kills the group. (Linux's signal on a parent's death would not do: it follows the thread, not the process.)
class ProcessGroup {
 public:
  ProcessGroup() : leader_(spawn({"/bin/sh", "-c", "read line; kill -s KILL 0"}, 0, lifeline_.far, nullptr)) {
    lifeline_.far = {};
  }
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  ~ProcessGroup() {
    kill(-leader_, SIGKILL);
    for (const pid_t id : {member_, leader_}) {
      if (id != 0) kill(id, SIGKILL);  // It may have left the group.
      while (id != 0 && waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
      }
    }
  }

  void start(std::vector<std::string> command, const Descriptor& input, const Descriptor& output) {
    member_ = spawn(std::move(command), leader_, input, &output);
  }

 private:
  Link lifeline_;
  pid_t leader_;
  pid_t member_ = 0;
};

}  // namespace

Link::Link() {
  const std::lock_guard lock(inheritance_mutex);
  std::array<int, 2> ends{};
  require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
  const Descriptor first(ends[0]);
  const Descriptor second(ends[1]);
  near = Descriptor(fcntl(first.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  far = Descriptor(fcntl(second.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

std::optional<std::string> find_program(std::string_view name) {
  std::vector<std::filesystem::path> folders{program_folder()};
  for (std::string_view rest = environment("PATH"); !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    folders.emplace_back(folder);
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
  }
  for (const std::filesystem::path& folder : folders) {
    const std::filesystem::path path = folder / name;
    std::error_code error;
    if (folder.is_absolute() && is_regular_file(path, error) && access(path.c_str(), X_OK) == 0) return path.string();
  }
  return std::nullopt;
}

struct ChildProcess::State {
  Link input;
  Link output;
  ProcessGroup group;
  std::string unread;

  /// Waits a moment for output, which it keeps, or if `writing` for room to write.
  void wait(bool writing, const Poll& poll) {
    constexpr int moment_ms = 5;
    poll();
    std::array<pollfd, 2> waits{{{output.near.get(), POLLIN, 0}, {writing ? input.near.get() : -1, POLLOUT, 0}}};
    if (::poll(waits.data(), waits.size(), moment_ms) <= 0 || waits[0].revents == 0) return;
    std::array<char, 1 << 14> block;
    const ssize_t count = read(output.near.get(), block.data(), block.size());
    if (count > 0) {
      unread.append(block.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || !should_retry()) {
      output.near = {};
    }
  }
};

ChildProcess::ChildProcess(const std::string& path, const std::vector<std::string>& arguments)
    : state_(std::make_unique<State>()) {
  std::vector<std::string> command{path};
  command.insert(command.end(), arguments.begin(), arguments.end());
  state_->group.start(std::move(command), state_->input.far, state_->output.far);
  state_->input.far = {};
  state_->output.far = {};
  require(fcntl(state_->input.near.get(), F_SETFL, O_NONBLOCK) == 0);
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write(std::string_view bytes, const Poll& poll) {
  while (!bytes.empty()) {
    const ssize_t count = send(state_->input.near.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    require(count >= 0 || should_retry());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else {
      state_->wait(true, poll);
    }
  }
}

void ChildProcess::close_input() { state_->input.near = {}; }

std::optional<std::string> ChildProcess::read_line(const Poll& poll) {
  std::string& unread = state_->unread;
  std::size_t end = unread.find('\n');
  while (end == std::string::npos && state_->output.near.get() >= 0) {
    const std::size_t searched = unread.size();
    state_->wait(false, poll);
    end = unread.find('\n', searched);
  }
  if (unread.empty()) return std::nullopt;
  std::string line = unread.substr(0, end);
  unread.erase(0, line.size() + 1);
  return line;
}

}  // namespace cgt::platform
