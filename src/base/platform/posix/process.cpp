#include "base/platform/process.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace cgt::platform {
namespace {

// What the signal handlers use.
std::atomic<void (*)()> tidy_up{nullptr};
std::atomic<const char*> doomed_file{nullptr};
std::atomic<bool> interrupted{false};

void end_by_signal(int signal) {
  tidy_up.load()();
  if (const char* path = doomed_file.load()) unlink(path);
  // The shell must see the signal, or a loop in a script would go on.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path program_folder() {
#ifdef __APPLE__
  char program[PATH_MAX] = "";
  std::uint32_t size = sizeof program;
  _NSGetExecutablePath(program, &size);
#else
  const char* program = "/proc/self/exe";
#endif
  std::error_code error;
  return std::filesystem::canonical(program, error).parent_path();
}

std::filesystem::path state_folder() {
  if (const std::string_view chosen = environment("XDG_STATE_HOME"); !chosen.empty()) return chosen;
  const std::filesystem::path home = environment("HOME");
  return home.empty() ? home : home / ".local/state";
}

bool is_running(int process) { return kill(process, 0) == 0 || errno == EPERM; }

void exit_now(int status) { _exit(status); }

void handle_signals(void (*tidy)()) {
  tidy_up = tidy;
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // What `nohup` has switched off stays off.
    if (std::signal(signal, end_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void delete_on_signal(const char* path) { doomed_file = path; }

std::atomic<bool>& catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  sigaction(SIGINT, &action, nullptr);
  return interrupted;
}

}  // namespace cgt::platform
