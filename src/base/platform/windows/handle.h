#pragma once

#include <io.h>
#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cgt::platform {

/// In the portable category where it has a counterpart, so that messages read as on other systems.
inline std::error_code last_error() {
  const DWORD number = GetLastError();
  if (number == ERROR_NO_DATA || number == ERROR_PIPE_NOT_CONNECTED) return make_error_code(std::errc::broken_pipe);
  const std::error_condition error = std::system_category().default_error_condition(static_cast<int>(number));
  return {error.value(), error.category()};
}

/// Throws the last error unless a call succeeded.
inline void require(BOOL succeeded) {
  if (succeeded == FALSE) throw std::system_error(last_error());
}

/// Owns what a call returned, which may be a failure.
class Handle {
 public:
  Handle() = default;
  explicit Handle(HANDLE handle) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() {
    if (handle_ != nullptr) CloseHandle(handle_);
  }

  bool is_open() const { return handle_ != nullptr; }
  HANDLE get() const { return handle_; }

 private:
  HANDLE handle_ = nullptr;
};

inline Handle required(HANDLE returned) {
  Handle handle(returned);
  require(static_cast<BOOL>(handle.is_open()));
  return handle;
}

/// It keeps no other program from the file.
inline HANDLE open_existing(const wchar_t* path, DWORD access, DWORD flags = 0) {
  return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                     flags, nullptr);
}

inline HANDLE handle_of(int stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(stream)); }

/// What is not a character becomes U+FFFD.
inline std::wstring widen(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

inline std::string narrow(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

/// The text that `fill(buffer, size)` gives, as the system's calls do. Empty on failure.
template <typename Fill>
std::wstring filled_by(const Fill& fill) {
  constexpr DWORD longest = 32768;
  std::wstring text(longest, L'\0');
  const DWORD size = fill(text.data(), longest);
  return text.substr(0, size < longest ? size : 0);
}

}  // namespace cgt::platform
