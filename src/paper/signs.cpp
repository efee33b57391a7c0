#include "paper/signs.h"

#include "paper/typography.h"

namespace cgt {
namespace {

Token as_cgt(const TexToken& token) {
  const Span whole{0, static_cast<std::uint32_t>(token.text.size())};
  const std::vector<Token> tokens = lex(token.text, {&whole, 1}).tokens;
  return tokens.size() == 1 ? tokens[0] : Token{};
}

}  // namespace

TokenKind kind_of(const TexToken& token) { return token.is_digit() ? TokenKind::integer : as_cgt(token).kind; }

std::optional<Relation> relation_of(const TexToken& token) {
  if (token.is_digit() || token.is_letter()) return std::nullopt;
  const Token meaning = as_cgt(token);
  if (meaning.kind == TokenKind::bar && meaning.value == 2) return Relation::confused;
  const auto relation = static_cast<Relation>(meaning.value);
  if (meaning.kind == TokenKind::kw_in) return Relation::member;
  if (meaning.kind == TokenKind::incongruent) return Relation::not_equal;
  if (meaning.kind != TokenKind::relation) return std::nullopt;
  return relation == Relation::identical ? Relation::equal : relation;
}

bool begins_relation(const TexToken& token) {
  return relation_of(token) || is_one_of(token, {"|", "\\not", ":", "\\coloneqq"});
}

bool is_arithmetic(const TexToken& token) {
  const TokenKind kind = kind_of(token);
  return kind >= TokenKind::plus && kind <= TokenKind::nim_sum;
}

bool is_implication(const TexToken& token) {
  return is_one_of(token,
                   {"\\implies", "\\impliedby", "\\iff", "\\Rightarrow", "\\Leftarrow", "\\Leftrightarrow",
                    "\\Longrightarrow", "\\Longleftarrow", "\\Longleftrightarrow", "\\therefore", "⇒", "⇔", "⟹"});
}

int depth_after(const TexToken& token, int depth) {
  if (is_one_of(token, {"(", "[", "{", "\\{", "\\lbrace", "\\langle", "\\lfloor", "\\lceil"})) return depth + 1;
  return depth > 0 && is_one_of(token, {")", "]", "}", "\\}", "\\rbrace", "\\rangle", "\\rfloor", "\\rceil", "\\end"})
             ? depth - 1
             : depth;
}

}  // namespace cgt
