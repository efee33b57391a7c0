#pragma once

#include <fmt/core.h>

#include <string>

namespace cgt {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format, compiled once in format.cpp: builds stay short, and the program needs no shared fmt library.
template <typename... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
  return format_packed(pattern, fmt::make_format_args(arguments...));
}

}  // namespace cgt
