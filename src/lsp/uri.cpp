#include "lsp/uri.h"

#include <charconv>

#include "base/format.h"

namespace cgt::lsp {

std::optional<std::string> path_of_uri(std::string_view uri) {
  for (const std::string_view prefix : {"file://localhost/", "file:///", "file:/"}) {
    if (!uri.starts_with(prefix)) continue;
    uri.remove_prefix(prefix.size());
    if (prefix == "file:/" && uri.starts_with('/')) return std::nullopt;  // It names another host.
    std::string path = "/";
    for (std::size_t i = 0; i < uri.size(); ++i) {
      unsigned char byte = 0;
      const bool escape = uri[i] == '%' && i + 2 < uri.size() &&
                          std::from_chars(uri.data() + i + 1, uri.data() + i + 3, byte, 16).ptr == uri.data() + i + 3;
      path += escape ? static_cast<char>(byte) : uri[i];
      if (escape) i += 2;
    }
    if (path.find('\0') != std::string::npos) return std::nullopt;
    return path;
  }
  return std::nullopt;
}

std::string uri_of_path(std::string_view path) {
  constexpr std::string_view unreserved = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    if (unreserved.find(c) != std::string_view::npos) {
      uri += c;
    } else {
      uri += formatted("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return uri;
}

}  // namespace cgt::lsp
