#include "base/platform/transcode.h"

#include <algorithm>
#include <optional>

#include "base/platform/windows/handle.h"

namespace cgt::platform {
namespace {

UINT code_page_of(std::string_view charset) { return charset == "CP1252" ? 1252 : CP_UTF8; }

/// Between the order of this machine's bytes and that of the character set.
std::wstring reordered(std::wstring units, std::string_view charset) {
  if (charset == "UTF-16BE") {
    for (wchar_t& unit : units) unit = static_cast<wchar_t>(unit << 8 | unit >> 8);
  }
  return units;
}

std::optional<std::wstring> decoded(std::string_view bytes, std::string_view charset) {
  std::wstring units(bytes.size(), L'\0');
  const int size = static_cast<int>(bytes.size());
  if (charset.starts_with("UTF-16")) {
    if (size % 2 != 0) return std::nullopt;
    bytes.copy(reinterpret_cast<char*>(units.data()), bytes.size());
    return reordered(units.substr(0, bytes.size() / 2), charset);
  }
  units.resize(
      MultiByteToWideChar(code_page_of(charset), MB_ERR_INVALID_CHARS, bytes.data(), size, units.data(), size));
  return units.empty() ? std::nullopt : std::optional(units);
}

std::optional<std::string> encoded(const std::wstring& units, std::string_view charset) {
  if (charset.starts_with("UTF-16")) {
    return std::string(reinterpret_cast<const char*>(reordered(units, charset).data()), 2 * units.size());
  }
  const bool is_utf8 = code_page_of(charset) == CP_UTF8;
  std::string bytes(3 * units.size(), '\0');
  BOOL has_lost = FALSE;
  bytes.resize(WideCharToMultiByte(code_page_of(charset), is_utf8 ? WC_ERR_INVALID_CHARS : WC_NO_BEST_FIT_CHARS,
                                   units.data(), static_cast<int>(units.size()), bytes.data(),
                                   static_cast<int>(bytes.size()), nullptr, is_utf8 ? nullptr : &has_lost));
  return bytes.empty() || has_lost != FALSE ? std::nullopt : std::optional(bytes);
}

}  // namespace

// Windows converts all or nothing, so where the whole fails, it is given one character at a time.
bool transcode(std::string_view& input, const char* from, std::string& output, const char* to) {
  const auto take = [&](std::size_t size) {
    const std::optional<std::wstring> units = decoded(input.substr(0, size), from);
    const std::optional<std::string> bytes = units ? encoded(*units, to) : std::nullopt;
    if (!bytes) return false;
    output += *bytes;
    input.remove_prefix(std::min(size, input.size()));
    return true;
  };
  take(input.size());
  while (!input.empty() && (take(1) || take(2) || take(3) || take(4))) {
  }
  return input.empty();
}

}  // namespace cgt::platform
