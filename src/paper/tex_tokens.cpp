#include "paper/tex_tokens.h"

#include <algorithm>

#include "base/unicode.h"

namespace cgt {

TexToken TexReader::next() {
  const std::uint32_t start = offset_;
  std::size_t at = offset_;
  while ((at = text_.find_first_not_of(" \t\r\n", at)) < text_.size() && text_[at] == '%') {
    at = text_.find_first_of("\r\n", at);
  }
  const auto begin = static_cast<std::uint32_t>(std::min(at, text_.size()));
  std::size_t end = begin;
  const auto is_letter = [&] {
    return end < text_.size() && (TexToken{text_.substr(end, 1), {}}.is_letter() || text_[end] == '@');
  };
  if (end < text_.size() && next_code_point(text_, end) == '\\' && end < text_.size()) {
    if (!is_letter()) {
      next_code_point(text_, end);
    } else {
      while (is_letter()) ++end;
    }
  }
  offset_ = static_cast<std::uint32_t>(end);
  return {text_.substr(begin, end - begin), {begin, offset_}, begin > start};
}

std::optional<TexTokens> TexReader::until(std::string_view closer) {
  TexTokens tokens;
  int depth = 0;
  for (TexToken token = next(); !token.text.empty(); token = next()) {
    if (depth == 0 && token.text == closer) return tokens;
    depth += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    tokens.push_back(token);
  }
  return std::nullopt;
}

}  // namespace cgt
