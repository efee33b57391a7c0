// Comments that start `cgt:`. They hold definitions, which are blocks like any other, and the `for` of a formula.

#include <algorithm>

#include "syntax/embedded.h"
#include "syntax/lexer.h"

namespace cgt {
namespace {

constexpr std::size_t no_place = std::string_view::npos;

class DirectiveReader {
 public:
  explicit DirectiveReader(Embedded& file) : file_(file), text_(file.text) {}

  void read_tex() {
    for (const Span comment : file_.hidden) {
      if (comment.empty() || text_[comment.begin] != '%') continue;
      // A second comment may follow it on its line.
      std::uint32_t end = comment.begin + 1;
      for (bool in_string = false; end < comment.end && (in_string || text_[end] != '%'); ++end) {
        in_string = in_string != (text_[end] == '"');
      }
      read(comment, {comment.begin + 1, end});
    }
  }

  void read_markdown() {
    auto hidden = file_.hidden.begin();
    for (std::size_t at = 0, end = 0; (at = text_.find("<!--", at)) != no_place; at += 4) {
      while (hidden != file_.hidden.end() && hidden->end <= at) ++hidden;
      if (at < end || (hidden != file_.hidden.end() && hidden->begin < at) || is_in_code_span(at)) continue;
      if ((end = text_.find("-->", at + 4)) == no_place) return;
      read(span(at, end + 3), span(at + 4, end));
    }
  }

 private:
  static Span span(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
  }

  bool is_in_code_span(std::size_t at) const {
    constexpr std::size_t farthest = 400;
    std::string_view line = text_.substr(at - std::min(at, farthest), std::min(at, farthest));
    line.remove_prefix(line.find_last_of("\r\n") + 1);
    return std::count(line.begin(), line.end(), '`') % 2 == 1;
  }

  bool follows_definitions(Span comment) const {
    if (last_end_ == 0) return false;
    const std::string_view between = text_.substr(last_end_, comment.begin - last_end_);
    return between.find_first_not_of(" \t\r\n") == no_place && std::count(between.begin(), between.end(), '\n') <= 1;
  }

  void read(Span comment, Span inside) {
    constexpr std::string_view label = "cgt:";
    const std::string_view written = text_.substr(inside.begin, inside.size());
    const std::size_t start = written.find_first_not_of(" \t");
    if (start == no_place || !written.substr(start).starts_with(label)) return;
    inside.begin += static_cast<std::uint32_t>(start + label.size());
    const std::vector<Token> tokens = lex(text_, {&inside, 1}).tokens;
    if (tokens.empty() || text_.substr(tokens[0].span.begin).starts_with("ignore")) return;

    const bool may_go_on = follows_definitions(comment);
    if (!may_go_on) depth_ = 0;
    auto range = tokens.begin();
    for (; range != tokens.end(); ++range) {
      const bool starts_sentence = depth_ <= 0 && (range == tokens.begin() || range[-1].kind == TokenKind::semicolon);
      if (starts_sentence && range->kind == TokenKind::kw_for) break;
      depth_ += is_opener(range->kind) ? 1 : is_closer(range->kind) ? -1 : 0;
    }
    // Other text is a remark about cgt, but a claim must not be taken for one.
    const bool is_source = tokens[0].kind == TokenKind::kw_let || tokens[0].kind == TokenKind::kw_import ||
                           std::any_of(tokens.begin(), range, [](const Token& t) {
                             return t.kind == TokenKind::define || t.kind == TokenKind::relation;
                           });
    const bool goes_on = may_go_on && (depth_ > 0 || was_open_ || is_source || is_keyword(tokens[0].kind) ||
                                       is_operator(tokens[0].kind));
    last_end_ = 0;
    if (range != tokens.end()) file_.ranges.push_back({range->span.begin, tokens.back().span.end});
    if (range == tokens.begin() || (!is_source && !goes_on)) return;
    add_definitions({inside.begin, range[-1].span.end}, goes_on);
    was_open_ = depth_ > 0 || is_operator(range[-1].kind) || is_keyword(range[-1].kind);
    if (range == tokens.end()) last_end_ = comment.end;
  }

  void add_definitions(Span definitions, bool goes_on) {
    if (!goes_on) return file_.comment_blocks.push_back(definitions);
    Span& block = file_.comment_blocks.back();
    std::replace_if(
        file_.text.begin() + block.end, file_.text.begin() + definitions.begin,
        [](char c) { return c != '\n' && c != '\r'; }, ' ');
    block.end = definitions.end;
  }

  Embedded& file_;
  std::string_view text_;
  std::uint32_t last_end_ = 0;  ///< Of the latest directive, if the next may go on from it.
  int depth_ = 0;
  bool was_open_ = false;
};

}  // namespace

void read_directives(Embedded& file, bool is_markdown) {
  is_markdown ? DirectiveReader(file).read_markdown() : DirectiveReader(file).read_tex();
  const auto middle = file.blocks.insert(file.blocks.end(), file.comment_blocks.begin(), file.comment_blocks.end());
  std::inplace_merge(file.blocks.begin(), middle, file.blocks.end(), [](Span a, Span b) { return a.begin < b.begin; });
}

}  // namespace cgt
