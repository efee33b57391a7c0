#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cgt {

inline bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view bytes);

/// The bytes with U+FFFD for each that is not UTF-8.
std::string repair_utf8(std::string_view bytes);

/// The code point at `offset`, which moves past it. A bad byte gives U+FFFD.
char32_t next_code_point(std::string_view text, std::size_t& offset);
void append_utf8(std::string& text, char32_t code_point);

std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

/// The cells that the text takes on a terminal.
std::size_t display_width(std::string_view text);

/// The text with a visible stand-in for each character that could steer a terminal or reorder a line. Tabs stay.
std::string printable(std::string_view text);

/// The text, or its first `length` code points and "…".
std::string shorten(std::string_view text, std::size_t length);

}  // namespace cgt
