// A Description as text.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "ide/description.h"

namespace cgt::ide {
namespace {

// VS Code cuts a hover at 100,000 characters.
constexpr std::size_t longest_hover = 95'000;

std::string backticks_for(std::string_view text, std::size_t least) {
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string(least, '`');
}

std::string code_span(std::string_view text) {
  const bool has_backtick = text.find('`') != std::string_view::npos;
  return formatted("{0}{1}{2}{1}{0}", backticks_for(text, 1), has_backtick ? " " : "", printable(text));
}

/// `:`, `.` and `@` are among the signs, since a bare address would become a link.
std::string escaped(std::string_view words) {
  std::string text;
  const std::string safe = printable(words);
  for (std::size_t i = 0; i < safe.size(); ++i) {
    const bool ends_word = i + 1 == safe.size() || safe[i + 1] == ' ';
    const std::string_view signs = ends_word ? "\\`*_[]<>|~&#$" : "\\`*_[]<>|~&#$!:.@";
    if (signs.find(safe[i]) != std::string_view::npos) text += '\\';
    text += safe[i];
  }
  return text;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
    std::uint32_t group = 0;
    for (std::size_t i = 0; i < count; ++i)
      group |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace

std::string plain_text(const Fact& fact) {
  std::string text;
  for (const std::string& piece : fact) text += printable(piece);
  return text;
}

std::string plain_text(const Description& description) {
  std::string text = printable(description.source);
  if (!description.value.empty()) text += "\nValue: " + printable(description.value);
  if (!description.outcome.empty()) text += "\nOutcome: " + description.outcome;
  for (const Fact& fact : description.facts) text += "\n" + plain_text(fact);
  return text;
}

std::string markdown(const Description& description) {
  std::string text =
      formatted("{0}cgt\n{1}\n{0}\n", backticks_for(description.source, 3), printable(description.source));
  if (!description.value.empty()) text += formatted("**Value** {} ", code_span(description.value));
  if (!description.outcome.empty()) text += formatted("**Outcome** {}", description.outcome);
  text += "\n\n";
  std::string pictures;
  for (const Illustration& picture : description.pictures) {
    const std::string image = formatted("![{}](data:image/svg+xml;base64,{}) ", picture.title, base64(picture.svg));
    if (pictures.size() + image.size() < longest_hover - 10'000) pictures += image;
  }
  if (!pictures.empty()) text += pictures + "\n\n";
  for (const Fact& fact : description.facts) {
    for (std::size_t i = 0; i < fact.size(); ++i) text += i % 2 == 0 ? escaped(fact[i]) : code_span(fact[i]);
    text += "  \n";
  }
  return text;
}

}  // namespace cgt::ide
