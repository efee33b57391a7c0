#include "syntax/loose_claims.h"

#include <algorithm>
#include <utility>

#include "syntax/layout.h"
#include "syntax/lexer.h"
#include "syntax/words.h"

namespace cgt {
namespace {

/// Whether a sentence is a claim or an expression on one line, and no claim for all values, which may serve as a lemma.
bool is_plain_line(std::span<const Token> words) {
  using K = TokenKind;
  if (words.empty() || !words[0].starts_line) return false;
  if (is_keyword(words[0].kind) && words[0].kind != K::kw_not && !starts_operand(words[0])) return false;
  int depth = 0;
  bool has_clauses = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const K kind = words[i].kind;
    if ((i > 0 && words[i].starts_line) || kind == K::define || kind == K::kw_all || kind == K::kw_kind) return false;
    depth += is_opener(kind) ? 1 : is_closer(kind) ? -1 : 0;
    if (depth < 0) return false;
    has_clauses |= kind == K::kw_for && depth == 0;
    const K next = i + 1 < words.size() ? words[i + 1].kind : K::end;
    if (has_clauses && kind == K::kw_in && next != K::integer && next != K::minus && next != K::open_bracket)
      return false;
  }
  return depth == 0;
}

/// Reads a file by its sentences, a window at a time.
class ClaimSurvey {
 public:
  ClaimSurvey(const Source& source, std::uint32_t longest) : source_(source), longest_(longest) {}

  std::vector<Span> runs() && {
    // A bracket that is open for longer than this ends the survey.
    constexpr std::uint32_t widest_window = 1 << 22;
    const auto size = static_cast<std::uint32_t>(source_.text().size());
    for (std::uint32_t width = longest_; done_ < size && width <= widest_window && !is_over_;) {
      const std::uint32_t before = done_;
      const std::uint32_t end = source_.line(source_.line_of(done_ + std::min(width, size - done_))).end;
      if (end - done_ > 2 * widest_window) break;
      read({done_, end});
      if (done_ + width >= size && done_ == before) break;
      width = done_ == before ? width * 2 : longest_;
    }
    return std::move(runs_);
  }

 private:
  void read(Span window) {
    const std::string_view text = source_.text();
    std::vector<Token> tokens = lex(text, {&window, 1}).tokens;
    mark_keywords(text, tokens, {});
    Layout layout(text, tokens);
    const auto count = static_cast<std::uint32_t>(tokens.size());
    // Since its line began.
    bool is_plain = true;
    bool in_proof = in_proof_;
    for (std::uint32_t begin = 0; begin < count;) {
      const Sentence sentence = layout.sentence_at(begin);
      // Where a sentence ends depends on the first few words of the next.
      if (sentence.is_unclosed || sentence.next + 3 >= count) return;
      const std::span<const Token> words = std::span(tokens).subspan(begin, sentence.end - begin);
      const bool may_define = tokens[begin].kind == TokenKind::kw_let || tokens[begin + 1].kind == TokenKind::define;
      for (const Token& word : words) {
        const std::string_view spelling = source_.text(word.span);
        in_proof |= spelling == "proof";
        // Such a definition changes how all later lines are read.
        is_over_ |= word.kind == TokenKind::name && is_sentence_word(spelling) && may_define;
      }
      if (is_over_) return;
      is_plain = is_plain && !in_proof && is_plain_line(words);
      in_proof = in_proof && tokens[begin].kind != TokenKind::kw_qed;
      begin = std::max(sentence.next, begin + 1);
      if (!tokens[begin].starts_line) continue;
      pass(source_.line(source_.line_of(tokens[begin].span.begin)).begin, std::exchange(is_plain, true));
      in_proof_ = in_proof;
    }
  }

  /// The first plain line after any other stays, so that the others are never brought together.
  void pass(std::uint32_t end, bool is_plain) {
    const Span lines{std::exchange(done_, end), end};
    if (!std::exchange(was_plain_, is_plain) || !is_plain) return;
    if (!runs_.empty() && runs_.back().end == lines.begin && runs_.back().size() < longest_) {
      runs_.back().end = lines.end;
    } else {
      runs_.push_back(lines);
    }
  }

  const Source& source_;
  std::uint32_t longest_;
  std::uint32_t done_ = 0;  ///< The start of a line on which a sentence begins.
  bool in_proof_ = false;
  bool was_plain_ = false;
  bool is_over_ = false;
  std::vector<Span> runs_;
};

}  // namespace

std::vector<Span> loose_claims(const Source& source, std::uint32_t longest) {
  return ClaimSurvey(source, longest).runs();
}

}  // namespace cgt
