// Finds the code and the comments of a Markdown file. cmark knows the block structure; only its line numbers are used.

#include <cmark.h>

#include <algorithm>
#include <memory>

#include "syntax/embedded.h"
#include "syntax/fences.h"

namespace cgt {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return text.starts_with(start); });
}

/// The same lines, with the blocks of other dialects respelled so that CommonMark gives them the same structure.
std::string as_commonmark(const Source& source) {
  constexpr std::size_t deepest_column = 400;
  std::string text = source.text();
  for (std::uint32_t index = 0; index < source.line_count(); ++index) {
    const Span span = source.line(index);
    const std::string_view line = source.text(span);
    // A footnote, and MkDocs's admonitions and tabs, hold what is indented by four, as this list item does.
    const std::size_t start = std::min(line.find_first_not_of(" \t>"), line.size());
    const std::string_view rest = line.substr(start);
    const bool is_footnote = rest.starts_with("[^") && rest.find("]:") != std::string_view::npos;
    if (rest.size() > 4 && (is_footnote || starts_with_any(rest, {"!!! ", "??? ", "???+ ", "=== \""}))) {
      text.replace(span.begin + start, 5, "-   x");
    } else if (starts_with_any(rest, {":   ", ":\t"})) {
      text[span.begin + start] = '-';  // A definition of Pandoc's.
    }
    // cmark's time grows with the square of the nesting.
    if (line.size() > deepest_column && line.find_first_not_of(" \t>-+*.)0123456789") > deepest_column) {
      text[span.begin + deepest_column] = 'x';
    }
  }
  for (std::size_t at = 0; (at = text.find_first_of("<[", at)) != std::string::npos; ++at) {
    // Pandoc and MDX show a fence right after `<details>`, so only the HTML that hides Markdown stays. Links are
    // work for nothing.
    if (!starts_with_any(std::string_view(text).substr(at),
                         {"<!--", "<pre>", "<pre ", "</pre>", "<script", "</script"})) {
      text[at] = 'x';
    }
  }
  return text;
}

class MarkdownScanner {
 public:
  explicit MarkdownScanner(const Source& source) : source_(source) { result_.text = source.text(); }

  Embedded scan() && {
    const std::string text = as_commonmark(source_);
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    read_children(document.get(), 0);
    read_prose(source_.line_count(), any_depth);
    read_directives(result_, true);
    return std::move(result_);
  }

 private:
  static constexpr std::size_t any_depth = ~std::size_t{0};

  void read_children(cmark_node* parent, std::size_t quotes) {
    for (cmark_node* node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node)) {
      const auto first = static_cast<std::uint32_t>(cmark_node_get_start_line(node) - 1);
      read_prose(first, any_depth);
      line_ = first;  // Marks that seemed to close a fence may open the next.
      switch (cmark_node_get_type(node)) {
        case CMARK_NODE_BLOCK_QUOTE:
          read_children(node, quotes + 1);
          break;
        case CMARK_NODE_LIST:
        case CMARK_NODE_ITEM:
          read_children(node, quotes);
          break;
        case CMARK_NODE_CODE_BLOCK:
          read_code(node, quotes);
          break;
        case CMARK_NODE_HTML_BLOCK:
          read_html(node, quotes);
          break;
        case CMARK_NODE_PARAGRAPH:
          read_prose(static_cast<std::uint32_t>(cmark_node_get_end_line(node)), quotes);
          break;
        default:
          break;
      }
    }
  }

  /// Passes the lines before `end`, and blanks the `>` of each. A block that seems to start there is `why` not read.
  void pass_lines(std::uint32_t end, std::size_t quotes, std::string_view why) {
    for (; line_ < std::min(end, source_.line_count()); ++line_) {
      const Span line = source_.line(line_);
      std::size_t left = quotes;
      for (std::uint32_t at = line.begin; at < line.end && left > 0; ++at) {
        char& c = result_.text[at];
        if (c != '>' && c != ' ' && c != '\t') break;
        if (c != '>') continue;
        c = ' ';
        --left;
      }
      if (!why.empty() && seems_to_open_cgt(source_.text(line))) result_.warn_of_unread(line, why);
    }
  }

  void read_prose(std::uint32_t end, std::size_t quotes) {
    pass_lines(end, quotes, "a block starts with ```cgt on a line of its own, indented as the text around it");
  }

  /// cmark's own end of a block is out by a line in several cases, so the lines of its text are counted.
  static std::uint32_t lines_in(std::string_view literal) {
    return static_cast<std::uint32_t>(std::count(literal.begin(), literal.end(), '\n'));
  }

  void hide_to_here(std::uint32_t begin) {
    if (!result_.hidden.empty()) begin = std::max(begin, result_.hidden.back().end);
    result_.hidden.push_back({begin, std::max(begin, source_.line(line_ - 1).end)});
  }

  Span from_start_of(cmark_node* node) const {
    const Span line = source_.line(line_);
    return {std::min(line.begin + static_cast<std::uint32_t>(cmark_node_get_start_column(node) - 1), line.end),
            line.end};
  }

  void read_code(cmark_node* node, std::size_t quotes) {
    const std::string_view literal = cmark_node_get_literal(node);
    const Span first = source_.line(line_);
    const std::string_view opener = source_.text(from_start_of(node));
    // cmark does not say whether a block is fenced. Marks without info cannot open one that starts with them.
    const Fence fence = fence_at(opener);
    const bool has_info = *cmark_node_get_fence_info(node) != '\0';
    if (fence.marks.empty() || (!has_info && literal.starts_with(fence.marks) && literal.find('\n') == opener.size())) {
      pass_lines(line_ + lines_in(literal), quotes, "it is indented so far that Markdown shows it as plain code");
      return hide_to_here(first.begin);
    }

    const bool is_cgt = is_cgt_tag(fence.info);
    pass_lines(line_ + 1, quotes, is_cgt ? "" : "its language is not `cgt`");
    if (is_cgt && has_statement(fence.info))
      result_.warn_of_unread(first, "a block starts on the line after its fence");
    const std::uint32_t end = line_ + lines_in(literal);
    const bool is_closed = closes(end, fence, quotes);
    while (line_ < end) {
      // An example of a fence lies in one that its own closing marks could not close.
      const Fence inner = first_fence_in(source_.text(source_.line(line_)));
      const bool is_example = is_closed && !inner.marks.starts_with(fence.marks) && !is_directive(fence.info);
      pass_lines(line_ + 1, quotes, is_cgt || is_example ? "" : "it is inside another fence, which may lack its end");
    }
    if (is_cgt) result_.blocks.push_back({first.end, source_.line(end).begin});
    const std::string_view language = cmark_node_get_fence_info(node);
    if (is_closed && (language == "math" || language == "{math}")) {
      result_.math_fences.push_back({first.end, source_.line(end - 1).end});
    }
    if (is_closed) pass_lines(end + 1, quotes, "");
    hide_to_here(first.begin);
  }

  /// Whether this line ends the fence, and is not the start of what follows the list or quote that it lay in.
  bool closes(std::uint32_t index, const Fence& fence, std::size_t quotes) const {
    const std::string_view line = source_.text(source_.line(index));
    const std::size_t start = std::min(line.find_first_not_of(" \t>"), line.size());
    const Fence closer = fence_at(line.substr(start));
    return closer.marks.starts_with(fence.marks) && closer.info.find_first_not_of(" \t") == std::string_view::npos &&
           static_cast<std::size_t>(std::count(line.begin(), line.begin() + start, '>')) == quotes;
  }

  /// A comment, `<pre>` or `<script>`.
  void read_html(cmark_node* node, std::size_t quotes) {
    const std::string_view literal = cmark_node_get_literal(node);
    const std::uint32_t begin = from_start_of(node).begin;
    const std::string_view start = std::string_view(source_.text()).substr(begin);
    const bool is_comment = start.starts_with("<!--");
    const std::string_view closer = is_comment ? "-->" : start.starts_with("<pre") ? "</pre>" : "</script>";
    const bool is_closed = !start.starts_with("</") && literal.find(closer) != std::string_view::npos;
    pass_lines(line_ + lines_in(literal), quotes, is_closed ? "" : "it is inside a comment or HTML that has not ended");
    const Span block{begin, source_.line(line_ - 1).end};
    const std::size_t end = is_comment && is_closed ? source_.text(block).find("-->") + 3 : block.size();
    result_.hidden.push_back({begin, begin + static_cast<std::uint32_t>(end)});
  }

  const Source& source_;
  Embedded result_;
  std::uint32_t line_ = 0;  ///< The first that has not been passed.
};

}  // namespace

Embedded scan_markdown(const Source& source) { return MarkdownScanner(source).scan(); }

}  // namespace cgt
