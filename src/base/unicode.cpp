#include "base/unicode.h"

#include <utf8proc.h>

#include <array>

namespace cgt {
namespace {

constexpr char32_t replacement = 0xfffd;

/// The length of the code point at `offset`, or a negative number for a bad byte.
utf8proc_ssize_t read(std::string_view text, std::size_t offset, utf8proc_int32_t& code_point) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + offset),
                          static_cast<utf8proc_ssize_t>(text.size() - offset), &code_point);
}

bool reorders_or_breaks(char32_t c) {
  return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) || c == 0x200e || c == 0x200f || c == 0x61c;
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const char c : text) all |= static_cast<unsigned char>(c);
  return all < 0x80;
}

bool is_utf8(std::string_view bytes) {
  utf8proc_int32_t code_point = 0;
  for (std::size_t i = 0; i < bytes.size();) {
    const utf8proc_ssize_t length = static_cast<unsigned char>(bytes[i]) < 0x80 ? 1 : read(bytes, i, code_point);
    if (length < 0) return false;
    i += static_cast<std::size_t>(length);
  }
  return true;
}

std::string repair_utf8(std::string_view bytes) { return to_utf8(to_code_points(bytes)); }

char32_t next_code_point(std::string_view text, std::size_t& offset) {
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t length = read(text, offset, code_point);
  offset += length > 0 ? static_cast<std::size_t>(length) : 1;
  return length > 0 ? static_cast<char32_t>(code_point) : replacement;
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::u32string to_code_points(std::string_view text) {
  std::u32string result;
  for (std::size_t i = 0; i < text.size();) result += next_code_point(text, i);
  return result;
}

std::string to_utf8(std::u32string_view code_points) {
  std::string result;
  for (const char32_t c : code_points) append_utf8(result, c);
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t i = 0; i < text.size();) {
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(next_code_point(text, i))));
  }
  return width;
}

std::string printable(std::string_view text) {
  constexpr char32_t control_pictures = 0x2400;
  std::string result;
  for (std::size_t i = 0; i < text.size();) {
    char32_t c = next_code_point(text, i);
    if (c < 0x20 && c != '\t') c += control_pictures;
    if ((c >= 0x7f && c < 0xa0) || reorders_or_breaks(c)) c = replacement;
    append_utf8(result, c);
  }
  return result;
}

std::string shorten(std::string_view text, std::size_t length) {
  std::size_t end = 0;
  for (std::size_t count = 0; count < length && end < text.size(); ++count) next_code_point(text, end);
  return end < text.size() ? std::string(text.substr(0, end)) + "…" : std::string(text);
}

}  // namespace cgt
