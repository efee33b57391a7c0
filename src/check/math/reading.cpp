#include "check/math/reading.h"

#include <algorithm>
#include <span>
#include <utility>

#include "check/math/typography.h"
#include "syntax/lexer.h"
#include "syntax/names.h"

namespace cgt {
namespace {

using Tokens = std::span<const TexToken>;

bool is_gap(const TexToken& token) { return is_one_of(token, {"\\\\", "&", "\\quad", "\\qquad"}); }
bool is_implication(const TexToken& token) {
  return is_one_of(token,
                   {"\\implies", "\\impliedby", "\\iff", "\\Rightarrow", "\\Leftarrow", "\\Leftrightarrow",
                    "\\Longrightarrow", "\\Longleftarrow", "\\Longleftrightarrow", "\\therefore", "⇒", "⇔", "⟹"});
}

/// What the token would be in a cgt file.
Token as_cgt(const TexToken& token) {
  const Span whole{0, static_cast<std::uint32_t>(token.text.size())};
  const std::vector<Token> tokens = lex(token.text, {&whole, 1}).tokens;
  return tokens.size() == 1 ? tokens[0] : Token{};
}

std::optional<Relation> relation_of(const TexToken& token) {
  if (token.is_digit() || token.is_letter()) return std::nullopt;
  const Token meaning = as_cgt(token);
  if (meaning.kind == TokenKind::bar && meaning.value == 2) return Relation::confused;
  const auto relation = static_cast<Relation>(meaning.value);
  if (meaning.kind != TokenKind::relation || relation == Relation::not_member) return std::nullopt;
  return relation == Relation::identical ? Relation::equal : relation;
}

bool is_arithmetic(const TexToken& token) {
  const TokenKind kind = as_cgt(token).kind;
  return kind >= TokenKind::plus && kind <= TokenKind::nim_sum;
}

/// `0.33`, `0,5` or `3\cdot11`: rounded, or in another base, as often as not.
bool is_decimal(Tokens side) {
  if (!side.empty() && is_one_of(side[0], {"-", "+", "−"})) side = side.subspan(1);
  const auto is_point = [](const TexToken& token) { return is_one_of(token, {".", ",", "\\cdot", "·"}); };
  return std::count_if(side.begin(), side.end(), is_point) == 1 &&
         std::all_of(side.begin(), side.end(),
                     [&](const TexToken& token) { return token.is_digit() || is_point(token); });
}

class FormulaReader {
 public:
  FormulaReader(TexTokens tokens, FunctionRef<bool(const std::string&)> is_known)
      : tokens_(std::move(tokens)), is_known_(is_known) {}

  std::vector<FormulaChain> read() && {
    int depth = 0;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const TexToken& token = tokens_[i];
      if (depth > 0 || !split_at(i)) {
        depth += is_one_of(token, {"(", "[", "{", "\\{", "\\lbrace", "\\langle"}) ? 1 : 0;
        depth -= depth > 0 && is_one_of(token, {")", "]", "}", "\\}", "\\rbrace", "\\rangle", "\\end"}) ? 1 : 0;
        if (!is_gap(token)) side_.push_back(token);
      }
    }
    end_chain();
    return std::move(chains_);
  }

 private:
  const TexToken& at(std::size_t index) const { return index < tokens_.size() ? tokens_[index] : none_; }

  /// Whether the token, outside all brackets, ends a side. `index` moves to the last token of what ends it.
  bool split_at(std::size_t& index) {
    const TexToken& token = tokens_[index];
    const bool is_double_bar = token.text == "|" && at(index + 1).text == "|";
    if (const std::optional<Relation> relation = is_double_bar ? Relation::confused : relation_of(token)) {
      index += is_double_bar ? 1 : 0;
      end_side();
      chain_.signs.push_back({join(token.span, tokens_[index].span), *relation});
    } else if (token.text == "\\text") {
      cut("it touches text");
    } else if (is_gap(token)) {
      const TexToken& before = at(index - 1);
      while (is_gap(at(index + 1))) ++index;
      const TexToken& after = at(index + 1);
      if (relation_of(before) || relation_of(after) || is_one_of(after, {"|", "\\not", ":"})) return true;
      const bool goes_on = is_arithmetic(before) || is_arithmetic(after);
      cut(goes_on ? "it may go on across a break" : "");
    } else if (is_implication(token) || token.text == ";" ||
               (token.text == "," &&
                !(at(index - 1).is_digit() && at(index + 1).is_digit() && !at(index + 1).spaced))) {
      cut("");
    } else {
      return false;
    }
    return true;
  }

  /// Ends the chain. Any obstacle is that of the sides before and after.
  void cut(const std::string& obstacle) {
    if (obstacle_.empty()) obstacle_ = obstacle;
    end_chain();
    obstacle_ = obstacle;
  }

  void end_chain() {
    if (!side_.empty() && side_.back().text == "." && (side_.size() < 2 || side_.end()[-2].text != "."))
      side_.pop_back();
    end_side();
    if (!chain_.signs.empty()) chains_.push_back(std::move(chain_));
    chain_ = {};
  }

  void end_side() {
    FormulaSide& side = chain_.sides.emplace_back();
    side.obstacle = side_.empty() ? "a side is missing" : is_decimal(side_) ? "a decimal may be rounded" : obstacle_;
    if (!side_.empty()) side.span = join(side_.front().span, side_.back().span);
    for (std::size_t i = 0; i < side_.size(); ++i) translate(i, side);
    side_.clear();
    obstacle_.clear();
  }

  void translate(std::size_t& index, FormulaSide& side) {
    const TexToken& token = side_[index];
    if (token.is_letter()) return translate_name(index, side);
    const TokenKind kind = token.is_digit() ? TokenKind::integer : as_cgt(token).kind;
    const bool is_glyph_or_bar =
        (is_glyph(kind) && token.text != "^" && kind != TokenKind::empty_set) || kind == TokenKind::bar;
    chain_.has_game_notation |= is_glyph_or_bar || kind == TokenKind::plus_minus || kind == TokenKind::frac ||
                                kind == TokenKind::slash || kind == TokenKind::vulgar;
    if (kind == TokenKind::colon) side.obstacle = "`:` may be a ratio";
    const bool follows_digit = index > 0 && side_[index - 1].is_digit();
    if (token.is_digit() && follows_digit && token.spaced) side.obstacle = "it has blanks between digits";
    if (is_one_of(token, {"#", "?", "\"", ";", "$"})) side.obstacle = "it cannot be read as a value";
    // TeX's `*` is a star, and its `+-` is two signs.
    if (kind == TokenKind::minus && side.text.ends_with('+')) side.text += ' ';
    side.text += token.text == "*" ? "∗" : token.text;
    const bool is_word = token.is_command() && TexToken{token.text.substr(1, 1), {}}.is_letter();
    if (is_word && index + 1 < side_.size() && (side_[index + 1].is_letter() || kind == TokenKind::bar))
      side.text += ' ';
  }

  void translate_name(std::size_t& index, FormulaSide& side) {
    const auto next_is = [&](std::string_view text) {
      return index + 1 < side_.size() && side_[index + 1].text == text;
    };
    std::string name(side_[index].text);
    while (index + 1 < side_.size() && side_[index + 1].is_letter() && !side_[index + 1].spaced)
      name += side_[++index].text;
    if (next_is("_")) {
      for (int depth = -1; depth != 0 && index + 1 < side_.size();) {
        const std::string_view part = side_[++index].text;
        depth = part == "{" ? std::max(depth, 0) + 1 : part == "}" ? depth - 1 : depth;
        name += part;
      }
    }
    while (next_is("'")) name += side_[++index].text;
    name = normal_name(name);
    if (!is_known_(name)) {
      if (side.unknown_name.empty()) side.unknown_name = name;
      name = "x";
    }
    if (!side.text.empty() && TexToken{std::string_view(side.text).substr(side.text.size() - 1), {}}.is_letter())
      side.text += " * ";
    side.text += name;
  }

  TexTokens tokens_;
  FunctionRef<bool(const std::string&)> is_known_;
  TexToken none_;
  TexTokens side_;
  std::string obstacle_;
  FormulaChain chain_;
  std::vector<FormulaChain> chains_;
};

}  // namespace

std::vector<FormulaChain> read_formula(const TexTokens& formula, FunctionRef<bool(const std::string&)> is_known) {
  return FormulaReader(visible_tokens(formula), is_known).read();
}

}  // namespace cgt
