#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cgt::lsp {

/// Nothing unless it is the `file:` URI of a local path.
std::optional<std::string> path_of_uri(std::string_view uri);

/// A relative path gives a relative reference.
std::string uri_of_path(std::string_view path);

}  // namespace cgt::lsp
