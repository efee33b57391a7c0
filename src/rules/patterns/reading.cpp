// Rules and boards, from their text.

#include <set>

#include "base/error.h"
#include "base/format.h"
#include "base/unicode.h"
#include "rules/arguments.h"
#include "rules/patterns/patterns.h"

namespace cgt::rules {
namespace {

/// A character that is not blank, and its index in the string.
struct Mark {
  char32_t letter;
  std::size_t index;
};

using Marks = std::span<const Mark>;
using Refuse = FunctionRef<DomainError(const std::string& fault, std::size_t index)>;

std::vector<Mark> marks_of(std::string_view text) {
  std::vector<Mark> marks;
  for (std::size_t offset = 0, index = 0; offset < text.size(); ++index) {
    const char32_t c = next_code_point(text, offset);
    if (!is_blank(c)) marks.push_back({c == U'∣' || c == U'│' ? U'|' : c, index});
  }
  return marks;
}

std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Adds the rows of a text to a patch.
void add_rows(Patch& patch, Marks marks, Refuse refuse) {
  for (std::size_t begin = 0, end = 0; end <= marks.size(); ++end) {
    if (end < marks.size() && marks[end].letter != '|') {
      patch.cells += marks[end].letter;
      continue;
    }
    if (patch.rows++ == 0) patch.columns = end - begin;
    if (end - begin != patch.columns) {
      throw refuse(formatted("row {} has {}, but row 1 has {}: every row must be the same length", patch.rows,
                             counted(end - begin, "cell"), patch.columns),
                   marks.empty() ? 0 : marks[std::min(begin, marks.size() - 1)].index);
    }
    begin = end + 1;
  }
}

/// The number of marks in the arrow that starts there, or 0.
std::size_t arrow_at(Marks marks, std::size_t at) {
  if (marks[at].letter == U'→' || marks[at].letter == U'⟶') return 1;
  return marks[at].letter == '-' && at + 1 < marks.size() && marks[at + 1].letter == '>' ? 2 : 0;
}

/// `-` and `>` may be letters too, so of several arrows it is the one in the middle.
std::optional<std::size_t> find_arrow(Marks marks) {
  std::optional<std::size_t> first;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    if (arrow_at(marks, at) == 0) continue;
    if (2 * at + arrow_at(marks, at) == marks.size()) return at;
    if (!first) first = at;
  }
  return first;
}

/// `whole` says that the text is the argument itself, so that an error can point into it.
Pattern read_pattern(const Datum& rule, std::size_t argument, bool whole) {
  if (rule.kind != Datum::Kind::string) {
    throw DomainError(formatted(R"(a rule is a string such as "xo -> .x", not {})", described(rule)), argument);
  }
  const auto refuse_all = [&](const std::string& fault) {
    if (whole) return DomainError(fault, argument);
    return DomainError(formatted("in the rule \"{}\": {}", printable(shorten(rule.text, 40)), fault), argument);
  };
  const auto refuse = [&](const std::string& fault, std::size_t index) {
    return whole ? DomainError(fault, argument, index) : refuse_all(fault);
  };
  const std::vector<Mark> marks = marks_of(rule.text);
  const std::optional<std::size_t> arrow = find_arrow(marks);
  if (!arrow) throw refuse_all(R"(a rule needs an arrow between what a move finds and what it leaves: "xo -> .x")");
  Pattern pattern;
  add_rows(pattern.before, Marks(marks).first(*arrow), refuse);
  add_rows(pattern.after, Marks(marks).subspan(*arrow + arrow_at(marks, *arrow)), refuse);
  if (pattern.before.cells.empty() || pattern.after.cells.empty()) {
    throw refuse_all("a rule needs at least one cell on each side of its arrow");
  }
  const auto size_of = [](const Patch& patch) {
    return formatted("{} of {}", counted(patch.rows, "row"), counted(patch.columns, "cell"));
  };
  if (pattern.before.rows != pattern.after.rows || pattern.before.columns != pattern.after.columns) {
    throw refuse_all(formatted("a rule's two sides must be the same size, but it has {} before the arrow, and {} after",
                               size_of(pattern.before), size_of(pattern.after)));
  }
  return pattern;
}

void collect_patterns(const Datum& rules, std::size_t argument, bool whole, FunctionRef<void(Pattern)> keep) {
  if (rules.kind != Datum::Kind::list) return keep(read_pattern(rules, argument, whole));
  for (const Datum& member : rules.items) collect_patterns(member, argument, false, keep);
}

}  // namespace

std::vector<Pattern> read_patterns(const Datum& rules, std::size_t argument) {
  std::vector<Pattern> patterns;
  std::set<Pattern> seen;
  collect_patterns(rules, argument, true, [&](Pattern pattern) {
    if (seen.insert(pattern).second) patterns.push_back(std::move(pattern));
  });
  return patterns;
}

Patterns::Patterns(std::span<const Datum> arguments) {
  sides_[0] = read_patterns(arguments[1], 1);
  sides_[1] = arguments.size() > 2 ? read_patterns(arguments[2], 2) : sides_[0];
}

Patch Patterns::read_board(const Datum& board) const {
  const bool whole = board.kind == Datum::Kind::string;
  const auto refuse = [&](const std::string& fault, std::size_t index) {
    return DomainError(fault, 0, whole ? std::optional(index) : std::nullopt);
  };
  const bool slash_ends_row = !mentions('/');
  Patch patch;
  const std::span<const Datum> texts =
      whole ? std::span(&board, 1)
            : std::span(read_list(board, 0, "a board (a string with | between its rows, or a list of rows)"));
  for (const Datum& text : texts) {
    if (text.kind != Datum::Kind::string) {
      throw DomainError(formatted("each row of a board must be a string, not {}", described(text)), 0);
    }
    std::vector<Mark> marks = marks_of(text.text);
    for (Mark& mark : marks) {
      if (mark.letter == Patch::wildcard) throw refuse("? stands for any cell of a rule, and is no cell", mark.index);
      if (mark.letter == '/' && slash_ends_row) mark.letter = '|';
    }
    add_rows(patch, marks, refuse);
    within_limit(patch.cells.size(), "cells");
  }
  return patch.cells.empty() ? Patch{} : patch;
}

}  // namespace cgt::rules
