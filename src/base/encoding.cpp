#include "base/encoding.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/unicode.h"

namespace cgt {
namespace {

constexpr std::string_view utf8_bom = "\xef\xbb\xbf";

/// Bytes 0x80 to 0x9f of Windows-1252. Its five gaps stand for themselves, so every byte survives a round trip.
constexpr std::u32string_view windows_1252_block = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

Decoded not_text(std::string why) { return {"", Encoding::utf8, std::move(why)}; }

Decoded from_utf16(std::string_view bytes, Encoding encoding) {
  if (bytes.size() % 2 != 0) return not_text("this UTF-16 file ends in the middle of a character");
  const auto unit = [&](std::size_t i) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    return encoding == Encoding::utf16_little ? second << 8 | first : first << 8 | second;
  };
  Decoded result{"", encoding, ""};
  for (std::size_t i = 2; i < bytes.size(); i += 2) {
    char32_t c = unit(i);
    if (c >> 10 == 0x36 && i + 2 < bytes.size() && unit(i + 2) >> 10 == 0x37) {
      i += 2;
      c = 0x10000 + ((c & 0x3ff) << 10 | (unit(i) & 0x3ff));
    } else if (c >> 11 == 0x1b) {
      return not_text(formatted("this UTF-16 file has half a character at byte {}", i));
    }
    append_utf8(result.text, c);
  }
  return result;
}

Decoded from_windows_1252(std::string_view bytes) {
  Decoded result{"", Encoding::windows_1252, ""};
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    append_utf8(result.text, byte >> 5 == 4 ? windows_1252_block[byte - 0x80] : byte);
  }
  return result;
}

Decoded by_signature(std::string bytes) {
  using std::literals::operator""sv;
  if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
    return not_text("this file is in UTF-32, which cgt does not read");
  }
  if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes, Encoding::utf16_little);
  if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes, Encoding::utf16_big);
  if (bytes.starts_with("%PDF-")) return not_text("this file is a PDF, not text");
  if (bytes.starts_with(utf8_bom)) {
    if (!is_utf8(bytes)) return not_text("this file starts as UTF-8, but some of its bytes are in another encoding");
    return {bytes.substr(utf8_bom.size()), Encoding::utf8_with_bom, ""};
  }
  return is_utf8(bytes) ? Decoded{std::move(bytes), Encoding::utf8, ""} : from_windows_1252(bytes);
}

/// Text may hold a stray control character; noise that happens to lack a zero byte is full of them.
bool looks_like_noise(std::string_view text) {
  const auto controls = static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char c) { return (c > 0 && c < '\t') || (c > '\r' && c < 0x1a); }));
  return controls >= 4 && controls > text.size() / 64;
}

void append_utf16(std::string& bytes, char32_t c, Encoding encoding) {
  if (c >= 0x10000) {
    append_utf16(bytes, 0xd800 + ((c - 0x10000) >> 10), encoding);
    c = 0xdc00 + (c & 0x3ff);
  }
  const auto low = static_cast<char>(c & 0xff);
  const auto high = static_cast<char>(c >> 8);
  bytes += encoding == Encoding::utf16_little ? low : high;
  bytes += encoding == Encoding::utf16_little ? high : low;
}

}  // namespace

Decoded decode(std::string bytes) {
  Decoded result = by_signature(std::move(bytes));
  if (result.text.find('\0') != std::string::npos) {
    return not_text(
        "this file is not text: it has zero bytes, as a binary file or UTF-16 without a byte order mark does");
  }
  if (looks_like_noise(result.text)) return not_text("this file is not text: it is full of control characters");
  return result;
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  if (encoding == Encoding::utf8_with_bom) return std::string(utf8_bom).append(text);
  std::string bytes;
  if (encoding != Encoding::windows_1252) append_utf16(bytes, 0xfeff, encoding);
  for (std::size_t i = 0; i < text.size();) {
    const char32_t c = next_code_point(text, i);
    if (encoding != Encoding::windows_1252) {
      append_utf16(bytes, c, encoding);
    } else if (const std::size_t index = windows_1252_block.find(c); index != std::u32string_view::npos) {
      bytes += static_cast<char>(0x80 + index);
    } else if (c < 0x100 && c >> 5 != 4) {
      bytes += static_cast<char>(c);
    } else {
      return std::nullopt;
    }
  }
  return bytes;
}

}  // namespace cgt
