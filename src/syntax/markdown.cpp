// As much of CommonMark's block structure as it takes to find code: quotes, list items, fences, indented code and
// HTML comments.

#include <algorithm>
#include <optional>

#include "syntax/embedded.h"

namespace cgt {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// A place on one line.
struct Cursor {
  std::string_view text;  ///< Up to the end of the line.
  std::uint32_t offset = 0;
  std::size_t column = 0;

  char peek(std::size_t ahead = 0) const { return offset + ahead < text.size() ? text[offset + ahead] : '\n'; }
  std::string_view rest() const { return text.substr(offset); }
  void step() { column += text[offset++] == '\t' ? 4 - column % 4 : 1; }
  /// Passes blanks, but no further than this column.
  Cursor past_blanks(std::size_t limit = ~std::size_t{0}) const {
    Cursor cursor = *this;
    while (cursor.column < limit && (cursor.peek() == ' ' || cursor.peek() == '\t')) cursor.step();
    return cursor;
  }
  std::size_t run_of(char c) const { return std::min(rest().find_first_not_of(c), rest().size()); }
};

class MarkdownScanner {
 public:
  explicit MarkdownScanner(const Source& source) : source_(source) { result_.text = source.text(); }

  Embedded scan() && {
    for (std::uint32_t index = 0; index < source_.line_count(); ++index) {
      line_ = source_.line(index);
      read_line({std::string_view(source_.text()).substr(0, line_.end), line_.begin});
    }
    if (fence_) close_fence(line_.end, line_.end);
    if (comment_) result_.hidden.push_back({*comment_, line_.end});
    return std::move(result_);
  }

 private:
  static constexpr std::size_t quote = 0;
  static constexpr std::size_t deepest = 100;

  struct Fence {
    char mark;
    std::size_t length;
    bool is_cgt;
    Span line;
  };

  void read_line(Cursor cursor) {
    std::size_t matched = 0;
    while (matched < containers_.size() && enter(cursor, containers_[matched])) ++matched;
    if (fence_ && matched < containers_.size()) close_fence(line_.begin, line_.begin);
    if (fence_) return read_fenced(cursor);
    if (comment_) return find_comments(cursor.offset);
    const bool is_blank = cursor.past_blanks().peek() == '\n';
    const std::size_t kept = containers_.size();
    const std::vector<std::size_t> outer = containers_;
    containers_.resize(matched);
    while (containers_.size() < deepest && open_container(cursor)) in_paragraph_ = false;

    const Cursor start = cursor.past_blanks();
    if (start.column >= cursor.column + 4 && !in_paragraph_ && !is_blank) return result_.hidden.push_back(line_);
    if (start.column < cursor.column + 4 && open_fence(start)) return;
    // A paragraph may go on without its markers.
    if (in_paragraph_ && !is_blank && matched < kept) containers_ = outer;
    in_paragraph_ = !is_blank && start.peek() != '#';
    find_comments(start.offset);
  }

  /// Passes the marker or the indentation that continues a container, whose width is `quote` for a block quote.
  bool enter(Cursor& cursor, std::size_t width) {
    if (width != quote) {
      const Cursor inside = cursor.past_blanks(cursor.column + width);
      if (inside.column < cursor.column + width && inside.peek() != '\n') return false;
      cursor = inside;
      return true;
    }
    Cursor marker = cursor.past_blanks(cursor.column + 3);
    if (marker.peek() != '>') return false;
    result_.text[marker.offset] = ' ';
    marker.step();
    cursor = marker.past_blanks(marker.column + 1);
    return true;
  }

  bool open_container(Cursor& cursor) {
    if (enter(cursor, quote)) {
      containers_.push_back(quote);
      return true;
    }
    Cursor marker = cursor.past_blanks(cursor.column + 3);
    std::size_t digits = 0;
    while (digits < 9 && is_digit(marker.peek(digits))) ++digits;
    const std::string_view ends = digits == 0 ? "-+*" : ".)";
    if (ends.find(marker.peek(digits)) == std::string_view::npos) return false;
    for (std::size_t i = 0; i <= digits; ++i) marker.step();
    Cursor content = marker.past_blanks();
    if (content.offset == marker.offset && content.peek() != '\n') return false;
    if (content.column > marker.column + 4 || content.peek() == '\n') content = marker.past_blanks(marker.column + 1);
    containers_.push_back(std::max(content.column, marker.column + 1) - cursor.column);
    cursor = content;
    return true;
  }

  bool open_fence(Cursor cursor) {
    const char mark = cursor.peek();
    const std::size_t length = cursor.run_of(mark);
    if ((mark != '`' && mark != '~') || length < 3) return false;
    std::string_view info = cursor.rest().substr(length);
    if (mark == '`' && info.find('`') != std::string_view::npos) return false;
    info.remove_prefix(std::min(info.find_first_not_of(" \t{."), info.size()));
    info = info.substr(0, info.find_first_of(" \t},:"));
    fence_ = {mark, length, info == "cgt" || info == "CGT", line_};
    in_paragraph_ = false;
    return true;
  }

  void read_fenced(Cursor cursor) {
    Cursor mark = cursor.past_blanks(cursor.column + 3);
    const std::size_t length = mark.run_of(fence_->mark);
    mark.offset += length;
    if (length >= fence_->length && mark.past_blanks().peek() == '\n') close_fence(line_.begin, line_.end);
  }

  void close_fence(std::uint32_t content_end, std::uint32_t end) {
    if (fence_->is_cgt) result_.blocks.push_back({fence_->line.end, content_end});
    result_.hidden.push_back({fence_->line.begin, end});
    fence_.reset();
  }

  /// Only a comment that starts its line can hide a fence; any other ends with its line at the latest.
  void find_comments(std::uint32_t offset) {
    const std::string_view line = std::string_view(source_.text()).substr(0, line_.end);
    if (!comment_ && line.substr(offset).starts_with("<!--")) comment_ = offset;
    if (!comment_) return;
    const std::size_t end = line.find("-->", offset);
    if (end == std::string_view::npos) return;
    result_.hidden.push_back({*comment_, static_cast<std::uint32_t>(end + 3)});
    comment_.reset();
    in_paragraph_ = false;
  }

  const Source& source_;
  Embedded result_;
  Span line_;
  std::vector<std::size_t> containers_;
  std::optional<Fence> fence_;
  std::optional<std::uint32_t> comment_;
  bool in_paragraph_ = false;
};

}  // namespace

Embedded scan_markdown(const Source& source) { return MarkdownScanner(source).scan(); }

}  // namespace cgt
