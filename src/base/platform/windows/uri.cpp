#include "base/platform/uri.h"

#include <algorithm>

#include "base/platform/windows/handle.h"

// It needs windows.h first.
#include <shlwapi.h>

namespace cgt::platform {
namespace {

bool starts_with_drive(std::string_view path) { return path.size() >= 2 && path[1] == ':'; }

std::string escaped_segment(std::string_view segment) {
  const std::wstring wide = widen(segment);
  return narrow(filled_by([&](wchar_t* text, DWORD size) {
    const DWORD flags = URL_ESCAPE_SEGMENT_ONLY | URL_ESCAPE_PERCENT | URL_ESCAPE_AS_UTF8;
    return UrlEscapeW(wide.c_str(), text, &size, flags) == S_OK ? size : 0;
  }));
}

}  // namespace

// PathCreateFromUrl would take each escaped byte for a letter, and not `c%3A` for a drive.
std::optional<std::string> path_of_file_uri(const std::string& uri) {
  std::string path = uri.substr(uri.starts_with("file:///") ? std::size("file://") - 1 : std::size("file:") - 1);
  UrlUnescapeA(path.data(), nullptr, nullptr, URL_UNESCAPE_INPLACE);
  path.resize(std::min(path.find('\0'), path.size()));
  return starts_with_drive(path.substr(1)) ? path.substr(1) : path;
}

std::string file_uri_of(const std::string& path) {
  std::string slashed = path;
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  std::string_view rest = slashed;
  std::string uri = rest.starts_with("//") ? "file:" : rest.starts_with('/') ? "file://" : "";
  if (starts_with_drive(rest)) {
    uri = "file:///" + slashed.substr(0, 2);
    rest.remove_prefix(2);
  }
  for (std::size_t slash = 0; slash != std::string_view::npos; rest.remove_prefix(slash + 1)) {
    slash = rest.find('/');
    uri += escaped_segment(rest.substr(0, slash)) + (slash == std::string_view::npos ? "" : "/");
  }
  return uri;
}

}  // namespace cgt::platform
