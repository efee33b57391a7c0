#include "base/platform/uri.h"

#include <uriparser/Uri.h>

#include <cstring>

namespace cgt::platform {

std::optional<std::string> path_of_file_uri(const std::string& uri) {
  const bool names_host = uri.starts_with("file://") && !uri.starts_with("file:///");
  if (names_host) return std::nullopt;
  std::string path(uri.size(), '\0');
  uriUriStringToUnixFilenameA(uri.c_str(), path.data());
  return path.substr(0, path.find('\0'));
}

std::string file_uri_of(const std::string& path) {
  std::string uri(std::strlen("file://") + 3 * path.size(), '\0');
  uriUnixFilenameToUriStringA(path.c_str(), uri.data());
  return uri.substr(0, uri.find('\0'));
}

}  // namespace cgt::platform
