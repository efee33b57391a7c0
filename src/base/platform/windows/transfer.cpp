#include "base/platform/windows/transfer.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace cgt::platform {
namespace {

constexpr DWORD block_size = 1 << 16;

std::string read_typed(HANDLE console) {
  constexpr wchar_t control_z = L'\x1a';
  std::wstring line(block_size / 8, L'\0');
  DWORD count = 0;
  require(ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &count, nullptr));
  line.resize(count);
  return line.starts_with(control_z) ? "" : narrow(line);
}

std::error_code show(HANDLE console, std::wstring_view text) {
  for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
    if (WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) == FALSE) {
      return last_error();
    }
  }
  return {};
}

/// What a thread that waits on a handle shares with its owner, whom it may outlive.
struct Mailbox {
  Handle handle;
  std::mutex mutex;
  std::condition_variable changed;
  std::string bytes;
  bool has_ended = false;
  bool is_abandoned = false;

  void abandon() {
    const std::lock_guard lock(mutex);
    is_abandoned = true;
    changed.notify_all();
  }
};

}  // namespace

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != FALSE;
}

std::string read_some(HANDLE handle) {
  if (is_console(handle)) return read_typed(handle);
  std::string block(block_size, '\0');
  DWORD count = 0;
  if (ReadFile(handle, block.data(), block_size, &count, nullptr) == FALSE) {
    require(static_cast<BOOL>(GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF));
  }
  block.resize(count);
  return block;
}

std::optional<std::string> read_all(HANDLE handle, std::size_t most_bytes) {
  std::string bytes;
  for (std::string block = read_some(handle); !block.empty(); block = read_some(handle)) {
    if (bytes.size() + block.size() > most_bytes) return std::nullopt;
    bytes += block;
  }
  return bytes;
}

std::error_code write_all(HANDLE handle, std::string_view bytes) {
  if (is_console(handle)) return show(handle, widen(bytes));
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), block_size));
    if (WriteFile(handle, bytes.data(), size, &count, nullptr) == FALSE) return last_error();
  }
  return {};
}

struct Inflow::State : Mailbox {
  void pump() {
    for (bool goes_on = true; goes_on;) {
      std::string block;
      try {
        block = read_some(handle.get());
      } catch (const std::system_error&) {
        block.clear();  // An input that has failed has ended.
      }
      std::unique_lock lock(mutex);
      changed.wait(lock, [&] { return bytes.empty() || is_abandoned; });
      has_ended = block.empty();
      bytes = std::move(block);
      goes_on = !has_ended && !is_abandoned;
      changed.notify_all();
    }
  }
};

Inflow::Inflow(Handle input) : state_(std::make_shared<State>()) {
  state_->handle = std::move(input);
  std::thread([state = state_] { state->pump(); }).detach();
}

Inflow::~Inflow() { stop(); }

void Inflow::stop() { state_->abandon(); }

std::optional<std::string> Inflow::read(std::chrono::milliseconds patience) {
  State& state = *state_;
  std::unique_lock lock(state.mutex);
  state.changed.wait_for(lock, patience, [&] { return !state.bytes.empty() || state.has_ended || state.is_abandoned; });
  if (state.has_ended || state.is_abandoned) return std::nullopt;
  state.changed.notify_all();
  return std::exchange(state.bytes, {});
}

struct Outflow::State : Mailbox {
  std::size_t written = 0;  ///< And not yet reported.

  void pump() {
    std::unique_lock lock(mutex);
    while (!has_ended) {
      changed.wait(lock, [&] { return !bytes.empty() || is_abandoned; });
      if (is_abandoned) return;
      lock.unlock();
      const std::error_code error = write_all(handle.get(), bytes);
      lock.lock();
      has_ended = static_cast<bool>(error);
      written = std::exchange(bytes, {}).size();
      changed.notify_all();
    }
  }
};

Outflow::Outflow(Handle output) : state_(std::make_shared<State>()) {
  state_->handle = std::move(output);
  std::thread([state = state_] { state->pump(); }).detach();
}

Outflow::~Outflow() { state_->abandon(); }

std::optional<std::size_t> Outflow::write(std::string_view bytes, std::chrono::milliseconds patience) {
  State& state = *state_;
  std::unique_lock lock(state.mutex);
  if (state.bytes.empty() && state.written == 0) {
    state.bytes = bytes.substr(0, block_size);
    state.changed.notify_all();
  }
  state.changed.wait_for(lock, patience, [&] { return state.bytes.empty() || state.has_ended; });
  if (state.has_ended) return std::nullopt;
  return std::exchange(state.written, 0);
}

}  // namespace cgt::platform
