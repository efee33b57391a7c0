#include "base/encoding.h"

#include <utility>

#include "base/format.h"
#include "base/platform/transcode.h"
#include "base/unicode.h"

namespace cgt {
namespace {

struct Charset {
  const char* name;
  std::string_view mark;
};

/// In the order of Encoding.
constexpr Charset charsets[] = {
    {"UTF-8", ""}, {"UTF-8", "\xef\xbb\xbf"}, {"UTF-16LE", "\xff\xfe"}, {"UTF-16BE", "\xfe\xff"}, {"CP1252", ""}};

const Charset& charset_of(Encoding encoding) { return charsets[static_cast<std::size_t>(encoding)]; }

/// Windows reads these five unassigned bytes as the code points of the same number, and iconv refuses them.
bool is_gap_in_1252(char32_t c) { return std::u32string_view(U"\x81\x8d\x8f\x90\x9d").find(c) != std::string::npos; }

Encoding encoding_of(std::string_view bytes) {
  for (const Encoding encoding : {Encoding::utf8_with_bom, Encoding::utf16_little, Encoding::utf16_big}) {
    if (bytes.starts_with(charset_of(encoding).mark)) return encoding;
  }
  return is_utf8(bytes) ? Encoding::utf8 : Encoding::windows_1252;
}

Decoded not_text(std::string why) { return {"", Encoding::utf8, std::move(why)}; }

}  // namespace

Decoded decode(std::string bytes) {
  Decoded result{"", encoding_of(bytes), ""};
  const Charset& charset = charset_of(result.encoding);
  if (result.encoding == Encoding::utf8) {
    result.text = std::move(bytes);
  } else if (result.encoding == Encoding::utf8_with_bom) {
    if (!is_utf8(bytes)) return not_text("this file starts as UTF-8, but some of its bytes are in another encoding");
    result.text = bytes.substr(charset.mark.size());
  } else {
    std::string_view rest = std::string_view(bytes).substr(charset.mark.size());
    for (; !platform::transcode(rest, charset.name, result.text, "UTF-8"); rest.remove_prefix(1)) {
      const auto byte = static_cast<unsigned char>(rest[0]);
      if (result.encoding != Encoding::windows_1252 || !is_gap_in_1252(byte)) {
        return not_text(
            formatted("this file has no character of {} at byte {}", charset.name, bytes.size() - rest.size()));
      }
      append_utf8(result.text, byte);
    }
  }
  if (result.text.find('\0') == std::string::npos) return result;
  return not_text(
      "this file is not text: it has zero bytes, as a binary file, UTF-32, or UTF-16 without a byte order mark does");
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  const Charset& charset = charset_of(encoding);
  std::string bytes(charset.mark);
  if (encoding == Encoding::utf8 || encoding == Encoding::utf8_with_bom) return bytes.append(text);
  while (!platform::transcode(text, "UTF-8", bytes, charset.name)) {
    std::size_t length = 0;
    const char32_t c = next_code_point(text, length);
    if (encoding != Encoding::windows_1252 || !is_gap_in_1252(c)) return std::nullopt;
    bytes += static_cast<char>(c);
    text.remove_prefix(length);
  }
  return bytes;
}

}  // namespace cgt
