#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cgt {

enum class Encoding { utf8, utf8_with_bom, utf16_little, utf16_big, windows_1252 };

struct Decoded {
  std::string text;  ///< UTF-8.
  Encoding encoding = Encoding::utf8;
  std::string problem;  ///< Why the bytes are not text; empty if they are.
};

/// Reads UTF-8, UTF-16 with a byte order mark or, failing those, Windows-1252.
Decoded decode(std::string bytes);

/// The inverse of `decode`. Nothing if the encoding lacks one of the characters.
std::optional<std::string> encode(std::string_view text, Encoding encoding);

}  // namespace cgt
