#include "cli/report/render.h"

#include <algorithm>

#include "base/format.h"
#include "cli/report/cells.h"
#include "cli/report/reporter.h"

namespace cgt::cli {
namespace {

constexpr std::string_view bold = "1";
constexpr std::string_view blue = "1;34";
/// A longer span shows its first lines and its last.
constexpr std::uint32_t most_lines = 5;
constexpr std::size_t narrowest = 30;

std::string_view colour_of(Severity severity) {
  return severity == Severity::error ? "1;31" : severity == Severity::warning ? "1;33" : "1;36";
}

std::string painted(std::string_view text, std::string_view colour, const Look& look) {
  return look.colour ? formatted("\x1b[{}m{}\x1b[0m", colour, text) : std::string(text);
}

/// The part of a line that is shown, in the three pieces that the underline makes of it.
struct Window {
  std::string before;
  std::string marked;
  std::string after;
};

Window window_on(const Source& source, Span line, Span mark, std::size_t cells) {
  const std::string_view before = source.text({line.begin, mark.begin});
  const std::string_view after = source.text({mark.end, line.end});
  const std::size_t wanted_before = width_up_to(before, cells);
  const std::size_t wanted_after = width_up_to(after, cells);
  // The mark comes first, but leaves a little on either side; the text before it comes next.
  const std::size_t least_after = std::min(wanted_after, cells / 6);
  const std::size_t for_mark =
      std::min(width_up_to(source.text(mark), cells), cells - std::min(wanted_before, cells / 6) - least_after);
  const std::size_t spare = cells - for_mark;
  const std::size_t for_before =
      std::min(wanted_before, spare - std::min(wanted_after, std::max(least_after, spare / 3)));
  return {clip_start(before, for_before), clip_middle(source.text(mark), for_mark),
          clip_end(after, spare - for_before)};
}

/// The line that holds the span's last character.
std::uint32_t last_line_of(const Source& source, Span span) {
  return source.line_of(span.empty() ? span.begin : span.end - 1);
}

/// What is underlined of one line.
Span mark_in(const Source& source, Span line, Span span) {
  Span mark{std::clamp(span.begin, line.begin, line.end), std::clamp(span.end, line.begin, line.end)};
  const auto is_blank = [&](std::uint32_t i) { return source.text()[i] == ' ' || source.text()[i] == '\t'; };
  while (span.begin < line.begin && !mark.empty() && is_blank(mark.begin)) ++mark.begin;
  return mark;
}

class Page {
 public:
  Page(const Look& look, std::size_t gutter) : look_(look), margin_(gutter, ' '), bar_(painted(" |", blue, look)) {}

  void add_line(std::string_view line) { text_.append(line).push_back('\n'); }

  void add_place(std::string_view arrow, const Source& source, Span span) {
    add_line(margin_ + painted(arrow, blue, look_) + " " + visible(place_of(source, span)));
  }

  void add_excerpt(const Source& source, Span span, char stroke, std::string_view colour, std::string_view label) {
    const std::uint32_t first = source.line_of(span.begin);
    const std::uint32_t last = last_line_of(source, span);
    add_line(margin_ + bar_);
    for (std::uint32_t index = first; index <= last; ++index) {
      if (last - first >= most_lines && index == first + most_lines - 2) {
        add_line(painted("...", blue, look_));
        index = last;
      }
      const Span line = source.line(index);
      const Span mark = mark_in(source, line, span);
      const std::size_t cells = std::max(look_.columns, narrowest + margin_.size() + 3) - margin_.size() - 3;
      const Window window = window_on(source, line, mark, cells);
      add_line(painted(formatted("{:>{}} |", index + 1, margin_.size()), blue, look_) + (line.empty() ? "" : " ") +
               window.before + window.marked + window.after);
      if (mark.empty() && index != first && index != last) continue;
      std::string underline(std::max<std::size_t>(width_up_to(window.marked, cells), 1), stroke);
      if (index == last && !label.empty()) underline += " " + visible(label);
      add_line(margin_ + bar_ + std::string(1 + width_up_to(window.before, cells), ' ') +
               painted(underline, colour, look_));
    }
  }

  /// `body` may have several lines.
  void add_remark(std::string_view kind, std::string_view body) {
    std::string lead = margin_ + painted(" =", blue, look_) + " " + painted(kind, bold, look_) + ": ";
    for (std::size_t begin = 0; begin < body.size();) {
      const std::size_t end = std::min(body.find('\n', begin), body.size());
      add_line(end == begin ? margin_ + bar_ : lead + visible(body.substr(begin, end - begin)));
      lead = margin_ + bar_ + std::string(kind.size() + 3, ' ');
      begin = end + 1;
    }
  }

  std::string take() { return std::move(text_); }

 private:
  const Look& look_;
  std::string margin_;
  std::string bar_;
  std::string text_;
};

/// A fix that writes whole lines shows them, since its title cannot.
std::string describe(const Fix& fix) {
  constexpr int most_shown = 12;
  if (fix.edits.size() != 1 || fix.edits[0].text.find('\n') == std::string::npos) return fix.title;
  const std::string& lines = fix.edits[0].text;
  const std::size_t begin = std::min(lines.find_first_not_of('\n'), lines.size());
  std::size_t end = begin;
  for (int i = 0; i < most_shown && end < lines.size(); ++i) end = std::min(lines.find('\n', end + 1), lines.size());
  return fix.title + "\n" + lines.substr(begin, end - begin) + (end + 1 < lines.size() ? "\n…" : "");
}

std::size_t gutter_for(const Source& source, const Diagnostic& diagnostic) {
  std::uint32_t last = last_line_of(source, diagnostic.span);
  for (const Related& related : diagnostic.related) {
    last = std::max(last, last_line_of(source_of(related, source), related.span));
  }
  return std::max<std::size_t>(std::to_string(last + 1).size(), 2);
}

}  // namespace

std::string render_headline(const Diagnostic& diagnostic, const Look& look) {
  const std::string label = formatted("{}[{}]", name_of(diagnostic.severity), name_of(diagnostic.code));
  return painted(label, colour_of(diagnostic.severity), look) + painted(": " + visible(diagnostic.message), bold, look);
}

std::string render(const Source& source, const Diagnostic& diagnostic, const Look& look) {
  Page page(look, gutter_for(source, diagnostic));
  page.add_line(render_headline(diagnostic, look));
  page.add_place("-->", source, diagnostic.span);
  if (!source.text().empty()) page.add_excerpt(source, diagnostic.span, '^', colour_of(diagnostic.severity), "");
  for (const Related& related : diagnostic.related) {
    page.add_place("-->", source_of(related, source), related.span);
    page.add_excerpt(source_of(related, source), related.span, '-', blue, related.message);
  }
  for (const std::string& note : diagnostic.notes) page.add_remark("note", note);
  for (const Fix& fix : diagnostic.fixes) page.add_remark("help", describe(fix));
  return page.take();
}

}  // namespace cgt::cli
