#include "syntax/layout.h"

#include <algorithm>

#include "base/unicode.h"

namespace cgt {

using K = TokenKind;

bool is_theorem_word(std::string_view word) {
  static constexpr std::string_view words[] = {"theorem", "lemma", "proposition", "corollary", "conjecture", "claim"};
  return std::find(std::begin(words), std::end(words), word) != std::end(words);
}

bool is_sentence_word(std::string_view word) {
  return word == "proof" || word == "qed" || word == "play" || is_theorem_word(word);
}

bool is_relation(const Token& token) {
  return (token.kind >= K::relation && token.kind <= K::incongruent) || token.kind == K::kw_in ||
         (token.kind == K::bar && token.value == 2);
}

bool starts_operand(const Token& token) {
  const K kind = token.kind;
  return (kind >= K::name && kind <= K::vulgar) || is_glyph(kind) || (is_opener(kind) && kind != K::open_angle) ||
         kind == K::frac || kind == K::combgame || kind == K::kw_true || kind == K::kw_false || kind == K::kw_if;
}

Layout::Layout(std::string_view text, std::span<Token> tokens)
    : text_(text), tokens_(tokens), partners_(tokens.size(), none) {
  past_end_.starts_block = past_end_.starts_line = past_end_.spaced = true;
  std::vector<std::uint32_t> open;
  for (std::uint32_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].starts_block) open.clear();
    if (is_opener(tokens[i].kind)) {
      open.push_back(i);
    } else if (is_closer(tokens[i].kind) && !open.empty()) {
      partners_[open.back()] = i;
      open.pop_back();
    }
  }
}

std::string_view Layout::text(std::uint32_t index) const {
  return text_.substr(tokens_[index].span.begin, tokens_[index].span.size());
}

std::uint32_t Layout::indentation(std::uint32_t first_of_line) const {
  const std::size_t end = tokens_[first_of_line].span.begin;
  std::size_t offset = end;
  while (offset > 0 && text_[offset - 1] != '\n' && text_[offset - 1] != '\r') --offset;
  std::uint32_t column = 0;
  while (offset < end) {
    const std::size_t begin = offset;
    const char32_t c = next_code_point(text_, offset);
    // What follows is LaTeX that reads as a blank, such as `$`.
    if (c > ' ' && c < 0x80) break;
    column += c == '\t' ? 4 - column % 4 : c < 0x80 ? 1 : display_width(text_.substr(begin, offset - begin));
  }
  return column;
}

/// Whether the token would make sense after a name, as in `play - 1` or `claim * 2`.
bool Layout::could_follow_name(std::uint32_t index) const {
  const Token& token = at(index);
  const bool is_defined = defined_words_.contains(text(index - 1));
  if (is_sign(token.kind)) return is_defined || !token.spaced || at(index + 1).spaced;
  if (is_glyph(token.kind) || token.kind == K::open_paren) return is_defined || !token.spaced;
  if (token.kind == K::open_bracket) return !token.spaced;
  if (token.kind == K::hole) return is_defined;
  return !starts_operand(token) && (token.kind != K::kw_not || at(index + 1).kind == K::kw_in);
}

TokenKind Layout::word_at(std::uint32_t index) const {
  if (at(index).kind != K::name) return at(index).kind;
  const std::string_view word = text(index);
  const Token& next = at(index + 1);
  if (next.kind == K::arrow && !next.starts_block) {
    return word == "Left" || word == "Right" || word == "L" || word == "R" ? K::kw_player : K::name;
  }
  if (word == "proof" || word == "qed") {
    const bool is_alone = next.starts_line || next.kind == K::semicolon || next.kind == K::dot || next.kind == K::comma;
    const bool has_colon = next.kind == K::colon && !defined_words_.contains(word);
    if (is_alone || has_colon || !could_follow_name(index + 1)) return word == "qed" ? K::kw_qed : K::kw_proof;
  } else if (word == "play") {
    if (!next.starts_line && !could_follow_name(index + 1)) return K::kw_play;
  } else if (is_theorem_word(word) && !next.starts_line) {
    const bool has_colon = next.kind == K::colon && !(next.spaced && defined_words_.contains(word));
    if (has_colon || !could_follow_name(index + 1)) return K::kw_theorem;
  }
  return K::name;
}

bool Layout::starts_sentence(std::uint32_t index) const {
  const K kind = word_at(index);
  return kind == K::kw_let || kind == K::kw_import || kind >= K::kw_theorem;
}

bool Layout::needs_more(const Token& token) {
  return is_operator(token.kind) || is_relation(token) || (token.kind >= K::kw_let && token.kind <= K::kw_mod);
}

bool Layout::runs_on(std::uint32_t index, TokenKind clause, bool in_play) const {
  const Token& last = tokens_[index - 1];
  const Token& first = tokens_[index];
  const Token& second = at(index + 1);
  if (needs_more(last)) return !starts_sentence(index);
  if (last.kind == K::comma && clause == K::kw_for) {
    if (first.kind == K::name && (second.kind == K::kw_in || second.kind == K::comma)) return true;
    if (first.kind == K::kw_kind) return true;
  } else if (last.kind == K::comma && clause == K::kw_with) {
    if (first.kind == K::name && (second.kind == K::define || (second.kind == K::relation && text(index + 1) == "=")))
      return true;
  } else if (last.kind == K::comma && in_play) {
    if (word_at(index) == K::kw_player) return true;
  }
  // The blank after `\pm` only ends the command.
  if (is_sign(first.kind)) return second.spaced && first.script != Script::latex;
  if (first.kind == K::kw_not) return second.kind == K::kw_in;
  if (first.kind == K::hole) {
    return !second.starts_line && (starts_operand(second) || (is_sign(second.kind) && !at(index + 2).spaced));
  }
  return is_relation(first) || (first.kind >= K::kw_for && first.kind <= K::kw_iff && first.kind != K::kw_if);
}

bool Layout::is_doubtful_line(std::uint32_t index) const {
  const K last = tokens_[index - 1].kind;
  if (!is_sign(tokens_[index].kind) || last == K::dot || last == K::comma) return false;
  if (!margin_) margin_ = indentation(line_start_);
  return indentation(index) > *margin_;
}

bool Layout::resumes_at(std::uint32_t index) const {
  const Token& token = at(index);
  if (token.starts_block) return true;
  if (!token.starts_line || is_relation(token) || token.kind == K::bar || is_closer(token.kind)) return false;
  if (!margin_) margin_ = indentation(line_start_);
  return indentation(index) <= *margin_;
}

std::uint32_t Layout::resumption_after(std::uint32_t index, std::uint32_t limit) const {
  for (++index; index < limit && !resumes_at(index);) ++index;
  return index;
}

Sentence Layout::sentence_at(std::uint32_t begin) {
  for (; scanned_ <= begin; ++scanned_) {
    if (!tokens_[scanned_].starts_line) continue;
    line_start_ = scanned_;
    margin_.reset();
  }
  const K first = tokens_[begin].kind = word_at(begin);
  Sentence sentence;
  sentence.begin = begin;
  if (first == K::kw_proof || first == K::kw_qed) {
    const Token& next = at(begin + 1);
    const bool is_closed = !next.starts_line && (next.kind == K::dot || next.kind == K::colon || next.kind == K::comma);
    sentence.end = begin + 1;
    sentence.next = begin + (is_closed ? 2 : 1);
    return sentence;
  }
  const std::uint32_t name = first != K::kw_let ? begin : at(begin + 1).kind == K::kw_loopy ? begin + 2 : begin + 1;
  if (at(name).kind == K::name && (name > begin || at(begin + 1).kind == K::define) && is_sentence_word(text(name))) {
    defined_words_.insert(text(name));
  }

  // Once too much has been read twice, no bracket may reach past a line at which checking could resume.
  const bool is_wary = reread_ > 4 * tokens_.size() + 10'000;
  K clause = K::end;
  std::uint32_t i = begin;
  for (; i == begin || !at(i).starts_block; ++i) {
    if (i > begin && tokens_[i].starts_line && !runs_on(i, clause, first == K::kw_player)) {
      if (first == K::kw_import || !is_doubtful_line(i)) break;
      if (!sentence.doubtful_line) sentence.doubtful_line = i;
    }
    const K kind = tokens_[i].kind;
    if (kind == K::semicolon) break;
    if (kind == K::kw_for || kind == K::kw_with) clause = kind;
    if (first == K::kw_player && kind == K::name && at(i + 1).kind == K::arrow) tokens_[i].kind = word_at(i);
    if (!is_opener(kind)) continue;
    if (partners_[i] == none || (is_wary && resumption_after(i, partners_[i]) < partners_[i])) {
      sentence.is_unclosed = true;
      sentence.end = sentence.next = resumption_after(i, none);
      return sentence;
    }
    i = partners_[i];
  }
  sentence.next = at(i).kind == K::semicolon && (i == begin || !at(i).starts_block) ? i + 1 : i;
  const bool is_closed = i > begin + 1 && (tokens_[i - 1].kind == K::dot || tokens_[i - 1].kind == K::comma);
  sentence.end = is_closed ? i - 1 : i;
  return sentence;
}

std::vector<std::uint32_t> Layout::open_brackets(std::uint32_t begin, std::uint32_t end) const {
  std::vector<std::uint32_t> open;
  for (std::uint32_t i = begin; i < end; ++i) {
    if (is_opener(tokens_[i].kind)) open.push_back(i);
    if (is_closer(tokens_[i].kind) && !open.empty()) open.pop_back();
  }
  return open;
}

std::optional<std::uint32_t> Layout::unclosed_bracket(Sentence& sentence, std::uint32_t token) {
  if (token < sentence.end) {
    std::uint32_t line = token;
    while (line > sentence.begin && !tokens_[line].starts_line) --line;
    const std::vector<std::uint32_t> open = open_brackets(sentence.begin, line);
    if (!open.empty() && resumes_at(line)) {
      reread_ += sentence.end - line;
      sentence.end = sentence.next = resumption_after(open.front(), line);
      reread_ += line - sentence.end;
      sentence.is_unclosed = true;
    } else if (!sentence.is_unclosed || (open.empty() && tokens_[token].kind != K::semicolon)) {
      return std::nullopt;
    }
  }
  const std::vector<std::uint32_t> open = open_brackets(sentence.begin, sentence.end);
  return open.empty() ? std::nullopt : std::optional(open.back());
}

}  // namespace cgt
