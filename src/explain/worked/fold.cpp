#include "explain/worked/fold.h"

#include <algorithm>

#include "base/unicode.h"

namespace cgt {
namespace {

constexpr std::size_t hanging_indent = 4;

/// A place before which a line may end.
struct Seam {
  std::size_t offset = 0;
  std::size_t column = 0;
  int depth = 0;
};

/// Outside brackets, a statement goes on only after a comma or an operator, or before a relation.
bool is_seam(std::string_view before, std::string_view after, int depth) {
  if (before.ends_with("\\,") || before.ends_with('\\') || before.ends_with(' ')) return false;
  if (before.ends_with(',')) return true;
  if (depth > 0) return after.starts_with(' ') || (before.ends_with('|') && !after.starts_with('|'));
  constexpr std::string_view relations[] = {" = ", " < ", " > ", " <= ", " >= ", " || ", " ≤ ", " ≥ ", " ∥ "};
  return ((before.ends_with(" +") || before.ends_with(" -")) && after.starts_with(' ')) ||
         std::ranges::any_of(relations, [&](std::string_view relation) { return after.starts_with(relation); });
}

/// The last is the end of the line.
std::vector<Seam> seams_in(std::string_view line) {
  std::vector<Seam> seams;
  Seam here;
  bool in_string = false;
  while (here.offset < line.size()) {
    const std::size_t start = here.offset;
    if (start > 0 && !in_string && is_seam(line.substr(0, start), line.substr(start), here.depth))
      seams.push_back(here);
    const char32_t letter = next_code_point(line, here.offset);
    here.column += display_width(line.substr(start, here.offset - start));
    in_string ^= letter == '"';
    if (!in_string && (letter == '(' || letter == '[' || letter == '{')) ++here.depth;
    if (!in_string && (letter == ')' || letter == ']' || letter == '}')) --here.depth;
  }
  seams.push_back({here.offset, here.column, -1});
  return seams;
}

}  // namespace

std::vector<std::string> folded_source(std::string_view line, std::size_t width) {
  if (line.size() <= width) return {std::string(line)};
  const std::vector<Seam> seams = seams_in(line);
  const std::string margin(line.find_first_not_of(' ') + hanging_indent, ' ');
  std::vector<std::string> lines;
  Seam start;
  for (auto next = seams.begin(); next != seams.end(); ++next) {
    const std::size_t room = width - (lines.empty() ? 0 : margin.size());
    for (auto other = next; other != seams.end() && other->column - start.column <= room; ++other) {
      const bool leaves_line_short = next->column - start.column < room / 4;
      if (other->depth <= next->depth || leaves_line_short) next = other;
    }
    std::string_view piece = line.substr(start.offset, next->offset - start.offset);
    if (!lines.empty() && piece.starts_with(' ')) piece.remove_prefix(1);
    lines.push_back((lines.empty() ? "" : margin) + std::string(piece));
    start = *next;
  }
  return lines;
}

std::vector<std::string> folded_prose(std::string_view text, std::size_t width) {
  std::vector<std::string> lines{""};
  while (!text.empty()) {
    const std::string word = shorten(text.substr(0, text.find(' ')), width - 1);
    text.remove_prefix(std::min(text.find(' '), text.size() - 1) + 1);
    if (lines.back().empty()) {
      lines.back() = word;
    } else if (display_width(lines.back()) + 1 + display_width(word) <= width) {
      lines.back() += " " + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

}  // namespace cgt
