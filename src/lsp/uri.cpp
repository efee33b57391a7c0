#include "lsp/uri.h"

#include <cstring>

#include "base/platform/uri.h"

namespace cgt::lsp {

std::optional<std::string> path_of_uri(std::string_view uri) {
  std::string local(uri);
  if (local.starts_with("file://localhost/")) local.erase(std::strlen("file://"), std::strlen("localhost"));
  const bool has_zero = local.find('\0') != std::string::npos || local.find("%00") != std::string::npos;
  if (!local.starts_with("file:/") || has_zero) return std::nullopt;
  return platform::path_of_file_uri(local);
}

std::string uri_of_path(std::string_view path) { return platform::file_uri_of(std::string(path)); }

}  // namespace cgt::lsp
