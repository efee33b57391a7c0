#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "syntax/layout.h"
#include "syntax/reducer.h"

namespace cgt {

/// Goes through a file's sentences. Where one ends may depend on how it fails, so each is parsed before the next is
/// found.
class SentenceReader {
 public:
  SentenceReader(std::string_view text, TreeBuilder& builder, const Taken& taken, std::vector<Diagnostic>& diagnostics);

  /// The first token of the sentence at hand, or `end` after the last.
  TokenKind opening() const {
    return sentence_.begin < tokens_.size() ? tokens_[sentence_.begin].kind : TokenKind::end;
  }
  Span first_word() const { return tokens_[sentence_.begin].span; }
  std::span<const Token> words() const { return tokens_.subspan(sentence_.begin, sentence_.end - sentence_.begin); }
  std::string_view text(Span span) const { return text_.substr(span.begin, span.size()); }

  /// Its node, which is `broken` if it is reported. For a play or a theorem, that of its claim.
  NodeId parse();
  /// For a sentence that is out of place. It has no message if an earlier mistake explains it.
  NodeId refuse(std::string_view message, Broken kind = Broken::other);
  void advance();

  bool is_after_fault() const { return after_fault_; }
  /// Whether the latest that was parsed has a bracket that is open to the end of the text.
  bool ends_open() const { return ends_open_; }
  /// Whether an unclosed bracket has taken in a `qed`, since this was last asked.
  bool has_swallowed_qed() { return std::exchange(swallowed_qed_, false); }

 private:
  std::optional<Diagnostic> read(NodeId& id);
  std::optional<Diagnostic> read_as(Ampersands ampersands, NodeId& id);
  std::optional<Diagnostic> unclosed_bracket(std::uint32_t stuck_at);
  NodeId broken();

  std::string_view text_;
  std::vector<Diagnostic>& diagnostics_;
  TreeBuilder& builder_;
  const Tree& tree_;
  std::span<Token> tokens_;
  Layout layout_;
  Terminals terminals_;
  Reducer reducer_;
  Sentence sentence_;
  std::vector<Token> untouched_;
  bool after_fault_ = false;
  bool swallowed_qed_ = false;
  bool ends_open_ = false;
};

}  // namespace cgt
