#include "syntax/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "base/unicode.h"

namespace cgt {
namespace {

std::string normalised(std::string_view text, bool compatibility) {
  if (is_ascii(text)) return std::string(text);
  const auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | (compatibility ? UTF8PROC_COMPAT : 0));
  std::vector<utf8proc_int32_t> points;
  for (const char32_t c : to_code_points(text)) {
    utf8proc_int32_t parts[32];  // The longest decomposition has 18.
    const auto count =
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(c), parts, std::size(parts), options, nullptr);
    if (count < 0) return std::string(text);
    points.insert(points.end(), parts, parts + count);
  }
  // utf8proc_map would do all this, but it orders each run of marks by a bubble sort.
  const auto order_of = [](utf8proc_int32_t c) { return utf8proc_get_property(c)->combining_class; };
  for (auto run = points.begin(); (run = std::find_if(run, points.end(), order_of)) != points.end();) {
    const auto end = std::find_if_not(run, points.end(), order_of);
    std::stable_sort(run, end, [&](utf8proc_int32_t a, utf8proc_int32_t b) { return order_of(a) < order_of(b); });
    run = end;
  }
  const auto length = utf8proc_normalize_utf32(points.data(), std::ssize(points), options);
  return to_utf8(std::u32string(points.begin(), points.begin() + length));
}

/// The letter of the command at the start of `text`, which loses that command.
std::string_view take_greek_letter(std::string_view& text) {
  constexpr std::pair<std::string_view, std::string_view> letters[] = {
      {"alpha", "α"}, {"beta", "β"},  {"gamma", "γ"},  {"delta", "δ"},      {"epsilon", "ε"}, {"zeta", "ζ"},
      {"eta", "η"},   {"theta", "θ"}, {"kappa", "κ"},  {"mu", "μ"},         {"lambda", "λ"},  {"nu", "ν"},
      {"xi", "ξ"},    {"pi", "π"},    {"rho", "ρ"},    {"sigma", "σ"},      {"tau", "τ"},     {"phi", "φ"},
      {"chi", "χ"},   {"psi", "ψ"},   {"omega", "ω"},  {"varepsilon", "ε"}, {"varphi", "φ"},  {"Gamma", "Γ"},
      {"Delta", "Δ"}, {"Theta", "Θ"}, {"Lambda", "Λ"}, {"Xi", "Ξ"},         {"Pi", "Π"},      {"Sigma", "Σ"},
      {"Phi", "Φ"},   {"Psi", "Ψ"},   {"Omega", "Ω"}};
  for (const auto& [command, letter] : letters) {
    if (text.substr(1).starts_with(command)) {
      text.remove_prefix(command.size() + 1);
      return letter;
    }
  }
  return {};
}

/// The normal form of the command at the start of `text`, which loses that command, with its letter if it is a style.
std::string take_command(std::string_view& text) {
  if (const std::string_view letter = take_greek_letter(text); !letter.empty()) return std::string(letter);
  const std::string_view command = text.substr(1, text.find_first_of("{ ") - 1);
  const bool has_argument = command.size() + 1 < text.size() && !command.ends_with('_');
  text.remove_prefix(has_argument ? command.size() + 1 : 1);
  if (command != "mathbb" && command != "mathcal" && command != "mathscr") return {};
  const std::size_t place = text.find_first_not_of("{ ");
  const char letter = text[place];
  text.remove_prefix(place + 1);
  if (command != "mathbb") return std::string("\\mathcal{") + letter + '}';
  return letter == 'N' ? "ℕ" : letter == 'Z' ? "ℤ" : std::string("\\mathbb{") + letter + '}';
}

bool is_subscript_digit(char32_t c) { return c >= U'₀' && c <= U'₉'; }
bool is_ligature(char32_t c) { return c >= U'ﬀ' && c <= U'ﬆ'; }

}  // namespace

std::string normal_name(std::string_view text) {
  std::string name;
  if (text.starts_with('\\')) name = take_command(text);
  char32_t last = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t begin = offset;
    const char32_t c = next_code_point(text, offset);
    if (c == U'′' || c == U'’') {
      name += '\'';
    } else if (c == U'″' || c == U'‴') {
      name += c == U'″' ? "''" : "'''";
    } else if (is_subscript_digit(c)) {
      if (!is_subscript_digit(last)) name += '_';
      name += static_cast<char>('0' + (c - U'₀'));
    } else if ((c >= 0x1d400 && c <= 0x1d7ff) || c == U'ℎ' || is_ligature(c)) {
      name += normalised(text.substr(begin, offset - begin), true);
    } else if (c != '{' && c != '}' && c != ' ' && c != '\\') {
      append_utf8(name, c);
    }
    last = c;
  }
  return composed(name);
}

std::string composed(std::string_view text) { return normalised(text, false); }

std::string plain_digits(std::string_view text) {
  std::string digits;
  for (const char32_t c : to_code_points(normalised(text, true))) {
    digits += c < 0x80 ? static_cast<char>(c) : c == U'−' ? '-' : '/';
  }
  return digits;
}

TokenKind keyword_of(std::string_view text) {
  using enum TokenKind;
  static constexpr std::pair<std::string_view, TokenKind> keywords[] = {
      {"let", kw_let}, {"import", kw_import}, {"for", kw_for},         {"where", kw_where}, {"by", kw_by},
      {"if", kw_if},   {"then", kw_then},     {"else", kw_else},       {"and", kw_and},     {"or", kw_or},
      {"iff", kw_iff}, {"in", kw_in},         {"implies", kw_implies}, {"not", kw_not},     {"div", kw_div},
      {"mod", kw_mod}, {"true", kw_true},     {"false", kw_false}};
  if (text.size() < 2 || text[1] < 'a') return TokenKind::name;
  for (const auto& [word, kind] : keywords) {
    if (word[0] == text[0] && word == text) return kind;
  }
  return TokenKind::name;
}

}  // namespace cgt
