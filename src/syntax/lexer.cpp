#include "syntax/lexer.h"

#include <algorithm>

#include "base/unicode.h"
#include "grammar/tokens.h"
#include "syntax/layout.h"
#include "syntax/names.h"

namespace cgt {
namespace {

namespace pegtl = tao::pegtl;
namespace words = grammar::tokens;

/// Collects the tokens that the grammar finds.
class TokenSink {
 public:
  TokenSink(std::string_view text, Lexed& lexed) : text_(text), lexed_(lexed) {}

  void start_block() {
    gap_ = Gap::block;
    after_command_ = after_ampersand_ = false;
    fractions_.clear();
  }
  void space() { gap_ = std::max(gap_, Gap::blank); }
  void line_end() { gap_ = std::max(gap_, Gap::line); }
  void command() { after_command_ = true; }
  /// Two of them are no `&`.
  void ampersand(const char* begin) {
    const Span span = span_of(begin, begin + 1);
    after_ampersand_ = !after_ampersand_;
    ampersands_ = ampersands_.end == span.begin ? join(ampersands_, span) : span;
  }
  void comment(const char* begin, const char* end) { lexed_.comments.push_back(span_of(begin, end)); }

  void add(TokenKind kind, std::uint8_t value, const char* begin, const char* end) {
    // Without braces, an argument of \frac is one character.
    const auto is_splittable = [&] {
      return kind == TokenKind::integer || (kind == TokenKind::name && grammar::is_ascii_letter(*begin));
    };
    while (end - begin > 1 && awaits_argument() && is_splittable()) {
      push(kind, 0, span_of(begin, begin + 1));
      ++begin;
      const std::string_view rest(begin, static_cast<std::size_t>(end - begin));
      if (rest.find_first_not_of("0123456789") == std::string_view::npos) kind = TokenKind::integer;
    }
    const Span span = span_of(begin, end);
    if (kind == TokenKind::name) {
      const std::string_view word = text_.substr(span.begin, span.size());
      const std::string normal = is_ascii(word) && word[0] != '\\' ? std::string() : normal_name(word);
      kind = normal == "v" ? TokenKind::down : keyword_of(normal.empty() ? word : normal);
      value = kind == TokenKind::down ? 1 : 0;
    }
    if (joins_claims(kind, span)) push(TokenKind::bad, 0, ampersands_);
    push(kind, value, span);
  }

 private:
  /// What has come since the last token.
  enum class Gap { none, blank, line, block };

  struct Fraction {
    int depth = 0;
    int arguments_left = 2;
  };

  Span span_of(const char* begin, const char* end) const {
    return {static_cast<std::uint32_t>(begin - text_.data()), static_cast<std::uint32_t>(end - text_.data())};
  }
  bool awaits_argument() const { return !fractions_.empty() && fractions_.back().depth == depth_; }

  /// Whether a programmer's `&&` comes before this token. As a blank, it would make a product of `0 && H`.
  bool joins_claims(TokenKind kind, Span span) const {
    if (ampersands_.size() != 2 || gap_ >= Gap::line || ampersands_.begin < lexed_.tokens.back().span.end) return false;
    Token next;
    next.kind = kind;
    const Token& last = lexed_.tokens.back();
    const bool is_sign = kind == TokenKind::minus && text_.substr(span.end, 1) != " ";
    const bool follows_value = is_closer(last.kind) || (starts_operand(last) && !is_opener(last.kind));
    return follows_value && (starts_operand(next) || is_sign || kind == TokenKind::kw_not);
  }

  void push(TokenKind kind, std::uint8_t value, Span span) {
    if (awaits_argument() && --fractions_.back().arguments_left == 0) fractions_.pop_back();
    if (kind == TokenKind::open_brace) ++depth_;
    if (kind == TokenKind::close_brace) --depth_;
    if (kind == TokenKind::frac) fractions_.push_back({depth_});

    const char first = text_[span.begin];
    const Script script = first == '\\' ? Script::latex : (first & 0x80) != 0 ? Script::unicode : Script::ascii;
    Token& token = lexed_.tokens.emplace_back();
    token = {span,
             kind,
             value,
             script,
             gap_ >= Gap::blank,
             gap_ >= Gap::line,
             gap_ == Gap::block,
             after_command_ || script == Script::latex,
             after_ampersand_};
    gap_ = Gap::none;
    after_command_ = after_ampersand_ = false;
    if (value != 0 && extend_run(token)) lexed_.tokens.pop_back();
  }

  /// Joins `^^`, `↑↑` or `|||` into one token.
  bool extend_run(const Token& token) {
    if (token.kind == TokenKind::relation || token.starts_line) return false;
    Token& last = lexed_.tokens.end()[-2];
    if (last.kind != token.kind) return false;
    if (token.kind == TokenKind::bar ? token.spaced
                                     : last.script != token.script || (token.spaced && last.script != Script::latex)) {
      return false;
    }
    constexpr int longest_run = 255;
    if (last.value + token.value > longest_run) last.kind = TokenKind::bad;
    last.value += token.value;
    last.span.end = token.span.end;
    last.after_command |= token.after_command;
    return true;
  }

  std::string_view text_;
  Lexed& lexed_;
  Gap gap_ = Gap::none;
  bool after_command_ = false;
  bool after_ampersand_ = false;
  Span ampersands_;  ///< The latest run of them.
  int depth_ = 0;
  std::vector<Fraction> fractions_;
};

template <TokenKind Kind, typename Rule, auto Value>
constexpr std::pair<TokenKind, std::uint8_t> meaning(const words::token<Kind, Rule, Value>*) {
  return {Kind, static_cast<std::uint8_t>(Value)};
}

template <typename Rule>
struct Collect : pegtl::nothing<Rule> {};

template <typename Rule>
requires requires(const Rule* rule) { meaning(rule); }
struct Collect<Rule> {
  template <typename Input>
  static void apply(const Input& in, TokenSink& sink) {
    constexpr auto token = meaning(static_cast<const Rule*>(nullptr));
    sink.add(token.first, token.second, in.begin(), in.end());
  }
};

template <>
struct Collect<words::space> {
  static void apply0(TokenSink& sink) { sink.space(); }
};
template <>
struct Collect<words::line_end> {
  static void apply0(TokenSink& sink) { sink.line_end(); }
};
template <>
struct Collect<words::latex_space> {
  static void apply0(TokenSink& sink) {
    sink.space();
    sink.command();
  }
};
template <>
struct Collect<words::ampersand> {
  template <typename Input>
  static void apply(const Input& in, TokenSink& sink) {
    sink.ampersand(in.begin());
  }
};
template <>
struct Collect<words::latex_size> {
  static void apply0(TokenSink& sink) { sink.command(); }
};
template <>
struct Collect<words::comment> {
  template <typename Input>
  static void apply(const Input& in, TokenSink& sink) {
    sink.comment(in.begin(), in.end());
  }
};

}  // namespace

Lexed lex(std::string_view text, std::span<const Span> blocks) {
  Lexed lexed;
  std::size_t size = 0;
  for (const Span block : blocks) size += block.size();
  lexed.tokens.reserve(size / 2);
  TokenSink sink(text, lexed);
  for (const Span block : blocks) {
    sink.start_block();
    pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*> in(text.data() + block.begin,
                                                                                    text.data() + block.end, "");
    pegtl::parse<words::text, Collect>(in, sink);
  }
  return lexed;
}

}  // namespace cgt
