#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/span.h"

namespace cgt {

/// A command or one character. Its text is part of a file that stays loaded.
struct TexToken {
  std::string_view text;
  Span span;            ///< In the paper; for what a macro wrote, that of the macro.
  bool spaced = false;  ///< A blank comes before it.

  bool is_command() const { return text.size() > 1 && text[0] == '\\'; }
  bool is_digit() const { return text.size() == 1 && text[0] >= '0' && text[0] <= '9'; }
  bool is_letter() const { return text.size() == 1 && (text[0] | 0x20) >= 'a' && (text[0] | 0x20) <= 'z'; }
  /// Among visible tokens.
  bool is_gap() const { return text == "\\\\" || text == "&" || text == "\\quad" || text == "\\hspace"; }
};

using TexTokens = std::vector<TexToken>;

/// Reads TeX's tokens, without blanks and comments.
class TexReader {
 public:
  TexReader(std::string_view text, std::uint32_t offset) : text_(text), offset_(offset) {}

  /// Its text is empty at the end.
  TexToken next();
  TexToken peek() const { return TexReader(*this).next(); }
  /// Takes the next token if it is this one.
  bool take(std::string_view text) { return peek().text == text && !next().text.empty(); }
  /// What comes before `closer`, outside any braces. Nothing if the text ends first.
  std::optional<TexTokens> until(std::string_view closer);

  std::uint32_t offset() const { return offset_; }

 private:
  std::string_view text_;
  std::uint32_t offset_;
};

}  // namespace cgt
