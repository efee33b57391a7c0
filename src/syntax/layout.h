#pragma once

// Where each sentence ends, and where to go on after a bracket that is never closed.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "syntax/token.h"

namespace cgt {

/// A statement, a line of play, or the word `proof` or `qed`, as places among the tokens.
struct Sentence {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;   ///< Before any `;`, `.` or `,` that closes it.
  std::uint32_t next = 0;  ///< Where the next one begins.
  bool is_unclosed = false;
  /// The start of an indented line like `-G`, which may or may not go on from the line above.
  std::optional<std::uint32_t> doubtful_line;
};

class Layout {
 public:
  Layout(std::string_view text, std::span<Token> tokens);

  /// Sentences are asked for in order. Where the first word is `theorem`, `play` or the like, and is no name there,
  /// its token becomes a keyword.
  Sentence sentence_at(std::uint32_t begin);

  /// For the latest sentence, whose parsing failed at `token`. If that shows a bracket to be unclosed, cuts the
  /// sentence short and gives the bracket.
  std::optional<std::uint32_t> unclosed_bracket(Sentence& sentence, std::uint32_t token);

  /// Whether a line that ends with this token goes on.
  static bool needs_more(const Token& token);

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  const Token& at(std::uint32_t index) const { return index < tokens_.size() ? tokens_[index] : past_end_; }
  std::string_view text(std::uint32_t index) const;
  std::uint32_t indentation(std::uint32_t first_of_line) const;
  TokenKind word_at(std::uint32_t index) const;
  bool could_follow_name(std::uint32_t index) const;
  bool starts_sentence(std::uint32_t index) const;
  bool runs_on(std::uint32_t index, TokenKind clause, bool in_play) const;
  bool is_doubtful_line(std::uint32_t index) const;
  bool resumes_at(std::uint32_t index) const;
  std::uint32_t resumption_after(std::uint32_t index, std::uint32_t limit) const;
  std::vector<std::uint32_t> open_brackets(std::uint32_t begin, std::uint32_t end) const;

  std::string_view text_;
  std::span<Token> tokens_;
  Token past_end_;
  std::vector<std::uint32_t> partners_;
  std::uint32_t line_start_ = 0;  ///< The first token of the line on which the latest sentence begins.
  std::uint32_t scanned_ = 0;
  mutable std::optional<std::uint32_t> margin_;  ///< That line's indentation.
  std::size_t reread_ = 0;                       ///< Tokens that were read in vain for an unclosed bracket.
  std::unordered_set<std::string_view> defined_words_;
};

/// Whether it is `theorem`, `proof`, `play` or the like, which is a keyword only at the start of a sentence.
bool is_sentence_word(std::string_view word);
/// `theorem`, `lemma` and the like.
bool is_theorem_word(std::string_view word);

/// Outside braces, a double bar is one too.
bool is_relation(const Token& token);
/// Whether a value can begin with this token, signs apart.
bool starts_operand(const Token& token);
inline bool is_sign(TokenKind kind) { return kind >= TokenKind::plus && kind <= TokenKind::plus_minus; }

}  // namespace cgt
