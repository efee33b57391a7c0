#include "paper/reading.h"

#include <algorithm>
#include <span>
#include <utility>

#include "paper/columns.h"
#include "paper/signs.h"
#include "paper/typography.h"
#include "syntax/names.h"

namespace cgt {
namespace {

using Tokens = std::span<const TexToken>;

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
        depth = depth_after(token, depth);
        if (!token.is_gap()) side_.push_back(token);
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
      has_aside_ = true;
    } else if (token.is_gap()) {
      pass_gap(index);
    } else if (is_implication(token) || token.text == ";" ||
               (token.text == "," &&
                !(at(index - 1).is_digit() && at(index + 1).is_digit() && !at(index + 1).spaced))) {
      cut("");
      has_aside_ = !is_implication(token);
    } else {
      return false;
    }
    return true;
  }

  void pass_gap(std::size_t& index) {
    const TexToken& before = at(index - 1);
    bool ends_row = false;
    bool aligns = false;
    bool is_narrow = true;
    for (--index; at(index + 1).is_gap(); ++index) {
      ends_row |= at(index + 1).text == "\\\\";
      aligns |= at(index + 1).text == "&";
      is_narrow &= at(index + 1).text == "\\hspace";
    }
    const TexToken& after = at(index + 1);
    const bool follows_aside = ends_row && has_aside_;
    if (ends_row || aligns) has_aside_ = false;
    if (relation_of(before)) return;
    if (begins_relation(after)) {
      if (follows_aside) cut("");
      return;
    }
    const bool stands_apart = side_.empty() || is_implication(after) || is_one_of(after, {"", ",", ";", "."});
    if (is_narrow && stands_apart) return;
    cut(is_narrow || is_arithmetic(before) || is_arithmetic(after) ? "it may go on across a break" : "");
    has_aside_ = !ends_row;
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
    const TokenKind kind = kind_of(token);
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
    if (token.text == "*" && follows_operand(index)) side.doubtful_stars.push_back(side.text.size());
    side.text += token.text == "*" ? "∗" : token.text;
    const bool is_word = token.is_command() && TexToken{token.text.substr(1, 1), {}}.is_letter();
    if (is_word && index + 1 < side_.size() && (side_[index + 1].is_letter() || kind == TokenKind::bar))
      side.text += ' ';
  }

  bool follows_operand(std::size_t index) const {
    if (index == 0) return false;
    const TexToken& before = side_[index - 1];
    return before.is_digit() || before.is_letter() || is_one_of(before, {")", "}"});
  }

  void translate_name(std::size_t& index, FormulaSide& side) {
    std::string name = read_name(side_, index);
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
  /// The row has had a label or a remark, which is not what a relation at the start of the next row continues.
  bool has_aside_ = false;
  FormulaChain chain_;
  std::vector<FormulaChain> chains_;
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

std::string read_name(const TexTokens& tokens, std::size_t& index) {
  const auto next_is = [&](std::string_view text) {
    return index + 1 < tokens.size() && tokens[index + 1].text == text;
  };
  std::string name(tokens[index].text);
  while (index + 1 < tokens.size() && tokens[index + 1].is_letter() && !tokens[index + 1].spaced)
    name += tokens[++index].text;
  if (next_is("_")) {
    for (int depth = -1; depth != 0 && index + 1 < tokens.size();) {
      const std::string_view part = tokens[++index].text;
      depth = part == "{" ? std::max(depth, 0) + 1 : part == "}" ? depth - 1 : depth;
      name += part;
    }
  }
  while (next_is("'")) name += tokens[++index].text;
  return normal_name(name);
}

std::vector<FormulaChain> read_formula(const TexTokens& formula, FunctionRef<bool(const std::string&)> is_known) {
  return FormulaReader(column_by_column(visible_tokens(formula)), is_known).read();
}

}  // namespace cgt
