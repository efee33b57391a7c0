#include "explain/quotation.h"

#include "base/unicode.h"

namespace cgt {

std::string quotation(const Document& document, Span span) {
  constexpr std::size_t length = 80;
  std::string text;
  for (const Token& token : document.tree().tokens(span)) {
    if (token.spaced && !text.empty()) text += ' ';
    text += shorten(document.source().text(token.span), length);
    if (text.size() > 4 * length) break;
  }
  return shorten(text, length);
}

}  // namespace cgt
