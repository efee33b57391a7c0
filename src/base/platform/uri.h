#pragma once

#include <optional>
#include <string>

namespace cgt::platform {

/// The path, with `/` between its parts, of a `file:` URI that has no zero byte. Nothing if this system has no such
/// paths, as for another host's.
std::optional<std::string> path_of_file_uri(const std::string& uri);

/// A relative path gives a relative reference.
std::string file_uri_of(const std::string& path);

}  // namespace cgt::platform
