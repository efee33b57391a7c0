#pragma once

#include <cctype>
#include <string>
#include <system_error>

namespace cgt {

/// In words, to follow a colon.
inline std::string describe_error(const std::error_code& error) {
  std::string words = error.message();
  words[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(words[0])));
  return words;
}

}  // namespace cgt
