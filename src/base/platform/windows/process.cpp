#include "base/platform/process.h"

#include <map>
#include <mutex>

#include "base/platform/windows/handle.h"

namespace cgt::platform {
namespace {

// What the console's handler uses, on a thread of its own.
std::atomic<void (*)()> tidy_up{nullptr};
std::mutex doomed_mutex;
std::wstring doomed_file;
std::atomic<bool> catches_interrupts{false};
std::atomic<bool> interrupted{false};

BOOL WINAPI on_console_event(DWORD event) {
  if (event == CTRL_C_EVENT && catches_interrupts) {
    interrupted = true;
    return TRUE;
  }
  tidy_up.load()();
  const std::lock_guard lock(doomed_mutex);
  if (!doomed_file.empty()) DeleteFileW(doomed_file.c_str());
  exit_now(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

}  // namespace

std::string_view environment(const char* name) {
  static std::mutex mutex;
  static std::map<std::string, std::string> values;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = values.try_emplace(name);
  if (is_new) {
    entry->second = narrow(
        filled_by([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(widen(name).c_str(), text, size); }));
  }
  return entry->second;
}

std::filesystem::path program_folder() {
  const std::filesystem::path program =
      filled_by([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
  return program.parent_path();
}

std::filesystem::path state_folder() { return environment("LOCALAPPDATA"); }

bool is_running(int process) {
  const Handle found(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
  return found.is_open() ? WaitForSingleObject(found.get(), 0) == WAIT_TIMEOUT : GetLastError() == ERROR_ACCESS_DENIED;
}

void exit_now(int status) {
  TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
  _exit(status);
}

void handle_signals(void (*tidy)()) {
  tidy_up = tidy;
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

void delete_on_signal(const char* path) {
  const std::lock_guard lock(doomed_mutex);
  doomed_file = path == nullptr ? L"" : widen(path);
}

std::atomic<bool>& catch_interrupts() {
  catches_interrupts = true;
  return interrupted;
}

}  // namespace cgt::platform
