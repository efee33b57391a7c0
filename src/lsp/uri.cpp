#include "lsp/uri.h"

#include <uriparser/Uri.h>

#include <cstring>

namespace cgt::lsp {

std::optional<std::string> path_of_uri(std::string_view uri) {
  std::string local(uri);
  if (local.starts_with("file://localhost/")) local.erase(std::strlen("file://"), std::strlen("localhost"));
  const bool names_host = local.starts_with("file://") && !local.starts_with("file:///");
  const bool has_zero = local.find('\0') != std::string::npos || local.find("%00") != std::string::npos;
  if (!local.starts_with("file:/") || names_host || has_zero) return std::nullopt;
  std::string path(local.size(), '\0');
  uriUriStringToUnixFilenameA(local.c_str(), path.data());
  return path.substr(0, path.find('\0'));
}

std::string uri_of_path(std::string_view path) {
  std::string uri(std::strlen("file://") + 3 * path.size(), '\0');
  uriUnixFilenameToUriStringA(std::string(path).c_str(), uri.data());
  return uri.substr(0, uri.find('\0'));
}

}  // namespace cgt::lsp
