#include "paper/side.h"

#include <algorithm>

#include "paper/signs.h"
#include "paper/typography.h"
#include "syntax/names.h"
#include "syntax/parse.h"

namespace cgt {
namespace {

using Visible = std::span<const TexToken>;

bool is_style(const TexToken& token) { return is_one_of(token, {"\\mathcal", "\\mathscr", "\\mathbb"}); }

std::string_view text_at(Visible tokens, std::size_t index) { return index < tokens.size() ? tokens[index].text : ""; }

/// `0.33`, `0,5` or `3\cdot11`: rounded, or in another base, as often as not.
bool is_decimal(Visible side) {
  if (!side.empty() && is_one_of(side[0], {"-", "+", "−"})) side = side.subspan(1);
  const auto is_point = [](const TexToken& token) { return is_one_of(token, {".", ",", "\\cdot", "·"}); };
  return std::count_if(side.begin(), side.end(), is_point) == 1 &&
         std::all_of(side.begin(), side.end(),
                     [&](const TexToken& token) { return token.is_digit() || is_point(token); });
}

/// Any other built-in's name may well mean something else in a paper.
bool is_standard_function(std::string_view name) {
  return is_one_of({name, {}}, {"mex", "max", "min", "gcd", "lcm", "o", "LS", "RS"});
}

bool is_outcome_class(std::string_view name) {
  return is_one_of({name, {}}, {"\\mathcal{L}", "\\mathcal{R}", "\\mathcal{N}", "\\mathcal{P}", "ℒ", "ℛ"});
}

class Translator {
 public:
  explicit Translator(NameKinds kinds) : kinds_(kinds) {}

  FormulaSide side;

  void translate(Visible tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) starts_name(tokens, i) ? add_name(tokens, i) : add_sign(tokens, i);
  }

 private:
  void add_sign(Visible tokens, std::size_t index) {
    const TexToken& token = tokens[index];
    const TexToken before = index > 0 ? tokens[index - 1] : TexToken{};
    const TokenKind kind = kind_of(token);
    const bool is_glyph_or_bar =
        (is_glyph(kind) && token.text != "^" && kind != TokenKind::empty_set) || kind == TokenKind::bar;
    side.has_game_notation |= is_glyph_or_bar || kind == TokenKind::plus_minus || kind == TokenKind::frac ||
                              kind == TokenKind::slash || kind == TokenKind::vulgar;
    side.has_nim_notation |= kind == TokenKind::nim_sum;
    side.has_arithmetic |= kind == TokenKind::plus || kind == TokenKind::times;
    if (index == 0 && token.text == "(" && text_at(tokens, 2) == ",") side.obstacle = "a tuple is no value";
    if (kind == TokenKind::colon) side.obstacle = "`:` may be a ratio";
    if (token.is_digit() && before.is_digit() && token.spaced) side.obstacle = "it has blanks between digits";
    if (is_one_of(token, {"#", "?", "\"", ";", "$"})) side.obstacle = "it cannot be read as a value";
    // TeX's `*` is a star, and its `+-` is two signs.
    if (kind == TokenKind::minus && side.text.ends_with('+')) side.text += ' ';
    if (token.text == "*" && (before.is_digit() || before.is_letter() || is_one_of(before, {")", "}"}))) {
      side.doubtful_stars.push_back(side.text.size());
    }
    if (token.is_digit() && ends_with_name()) side.text += ' ';
    side.text += token.text == "*" ? "∗" : token.text;
    const bool is_word = token.is_command() && TexToken{token.text.substr(1, 1), {}}.is_letter();
    if (is_word && index + 1 < tokens.size() && (starts_name(tokens, index + 1) || kind == TokenKind::bar))
      side.text += ' ';
  }

  bool ends_with_name() const { return name_end_ == side.text.size(); }

  void write(std::string_view name) {
    if (ends_with_name()) side.text += " * ";
    side.text += name;
    name_end_ = side.text.size();
  }

  void add_name(Visible tokens, std::size_t& index) {
    const std::size_t first = index;
    const std::string name = read_name(tokens, index);
    const std::string_view next = text_at(tokens, index + 1);
    const NameKind kind = kinds_(name);
    if (kind == NameKind::value || kind == NameKind::function) {
      side.names.push_back(name);
      return write(name);
    }
    if (kind == NameKind::variable) {
      side.is_variable = first == 0 && next.empty() && side.text.empty();
      return add_variables(name, name.size(), next);
    }
    if (kind == NameKind::undefined) {
      const bool is_called = next == "(" || next == "\\{" || next == "\\lbrace";
      if (is_outcome_class(name) || (is_standard_function(name) && is_called)) {
        side.is_outcome = !is_called && side.text.empty() && next.empty();
        side.has_nim_notation |= name == "mex";
        return write(name);
      }
      const auto is_variable = [&](char letter) { return kinds_(std::string(1, letter)) == NameKind::variable; };
      if (std::ranges::all_of(name, is_variable)) return add_variables(name, 1, next);
      if (add_member_of_family(tokens.subspan(first, index + 1 - first))) return;
    }
    if (side.unknown_name.empty()) side.unknown_name = name;
    // It stands in for the name, so that the side's shape can still be told.
    write("x");
  }

  /// `mn` and `n(n + 1)` are products.
  void add_variables(std::string_view names, std::size_t each, std::string_view next) {
    side.has_variable = true;
    for (; !names.empty(); names.remove_prefix(each)) write(names.substr(0, each));
    if (next == "(") side.text += " * ";
  }

  /// `G_{n+1}` is `G(n+1)`, if G is a function.
  bool add_member_of_family(Visible tokens) {
    std::size_t last = 0;
    const std::string family = read_name(tokens, last, false);
    if (text_at(tokens, last + 2) != "{" || tokens.back().text != "}" || kinds_(family) != NameKind::function)
      return false;
    side.names.push_back(family);
    write(family);
    side.text += '(';
    const bool has_arithmetic = side.has_arithmetic;
    translate(tokens.subspan(last + 3, tokens.size() - last - 4));
    side.has_arithmetic = has_arithmetic;
    side.text += ')';
    return true;
  }

  NameKinds kinds_;
  std::size_t name_end_ = std::string::npos;
};

}  // namespace

std::string FormulaSide::with_products() const {
  constexpr std::string_view star = "∗";
  std::string result;
  std::size_t done = 0;
  for (const std::size_t place : doubtful_stars) {
    result.append(text, done, place - done).append("\\cdot ");
    done = place + star.size();
  }
  return result.append(text, done);
}

FormulaSide translated(Visible tokens, NameKinds kinds) {
  Translator translator(kinds);
  FormulaSide& side = translator.side;
  side.obstacle = tokens.empty() ? "a side is missing" : is_decimal(tokens) ? "a decimal may be rounded" : "";
  if (!tokens.empty()) side.span = join(tokens.front().span, tokens.back().span);
  translator.translate(tokens);
  return std::move(side);
}

std::optional<DefinedName> as_head(Visible side, NameKinds kinds) {
  if (side.empty() || !starts_name(side, 0)) return std::nullopt;
  std::size_t end = 0;
  const DefinedName whole{read_name(side, end), {}};
  const bool is_name = end + 1 == side.size();
  std::size_t at = 0;
  DefinedName head{read_name(side, at, !is_name), {}};
  // What is left is `(m, n)` or `_{m, n}`.
  at += is_name ? 2 : 1;
  if (text_at(side, at) != (is_name ? "{" : "(")) return is_name ? std::optional(whole) : std::nullopt;
  for (; at + 2 < side.size() && side[at + 1].is_letter() && (head.parameters.empty() || side[at].text == ",");
       at += 2) {
    head.parameters.emplace_back(side[at + 1].text);
  }
  const bool has_value =
      std::ranges::any_of(head.parameters, [&](const std::string& each) { return kinds(each) == NameKind::value; });
  if (at + 1 == side.size() && !head.parameters.empty() && !(is_name && has_value)) return head;
  return is_name ? std::optional(whole) : std::nullopt;
}

bool starts_name(Visible tokens, std::size_t index) {
  const TexToken& token = tokens[index];
  if (is_style(token)) return index + 1 < tokens.size() && tokens[index + 1].is_letter();
  // A Greek letter is a command, or a character of several bytes.
  return token.is_letter() || (token.text.size() > 1 && is_name(token.text));
}

std::string read_name(Visible tokens, std::size_t& index, bool with_subscript) {
  std::string name(tokens[index].text);
  if (is_style(tokens[index])) {
    name.append("{").append(tokens[++index].text).append("}");
  } else if (tokens[index].is_letter()) {
    while (index + 1 < tokens.size() && tokens[index + 1].is_letter() && !tokens[index + 1].spaced)
      name += tokens[++index].text;
  }
  if (with_subscript && text_at(tokens, index + 1) == "_") {
    for (int depth = -1; depth != 0 && index + 1 < tokens.size();) {
      const std::string_view part = tokens[++index].text;
      depth = part == "{" ? std::max(depth, 0) + 1 : part == "}" ? depth - 1 : depth;
      name += part;
    }
  }
  while (text_at(tokens, index + 1) == "'") name += tokens[++index].text;
  return normal_name(name);
}

}  // namespace cgt
