#include "base/platform/process.h"

#include <map>
#include <string>

#include "base/platform/web/host.h"

namespace cgt::platform {

std::string_view environment(const char* name) {
  static std::map<std::string, std::string> known;
  return known.try_emplace(name, host::ask("environment", name).bytes).first->second;
}

std::filesystem::path program_folder() { return host::ask("programFolder").bytes; }

std::filesystem::path state_folder() { return {}; }

bool is_running(int process) { return host::ask("isRunning", std::to_string(process)).error == 0; }

void exit_now(int status) {
  host::ask("exit", std::to_string(status));
  __builtin_trap();
}

// Signals go to the host, which ends the program at once.

void handle_signals(void (* /*tidy*/)()) {}

void delete_on_signal(const char* /*path*/) {}

std::atomic<bool>& catch_interrupts() {
  static std::atomic<bool> never{false};
  return never;
}

}  // namespace cgt::platform
