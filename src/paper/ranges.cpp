#include "paper/ranges.h"

#include <algorithm>

namespace cgt {

FormulaRanges::FormulaRanges(const Paper& paper, const std::vector<Span>& comments, std::vector<Diagnostic>& warnings)
    : paper_(paper), warnings_(warnings) {
  for (const Span span : comments) all_.push_back({span, paper.source.line_of(span.begin)});
}

void FormulaRanges::move_to(Span formula) {
  const auto first = std::ranges::lower_bound(all_, paper_.source.line_of(formula.begin), {}, &Range::line);
  const auto last = std::ranges::upper_bound(all_, paper_.source.line_of(formula.end), {}, &Range::line);
  at_hand_ = {all_.data() + (first - all_.begin()), static_cast<std::size_t>(last - first)};
  for (Range& range : at_hand_) {
    if (!range.is_read) read(range);
  }
}

void FormulaRanges::read(Range& range) {
  const std::shared_ptr<const Document> document = paper_.load("0 " + std::string(paper_.source.text(range.span)));
  const Tree& tree = document->tree();
  if (!document->diagnostics().empty()) {
    // The names that it needs may be defined by a formula earlier on its line, so it is read again for each.
    range.obstacle = document->diagnostics()[0].message;
    return;
  }
  range.is_read = true;
  range.obstacle.clear();
  for (const Variable& variable : document->variables_at(Item(tree, tree.child(document->statements()[0].node)).body)) {
    range.variables.emplace_back(tree.name(variable.declared));
  }
}

bool FormulaRanges::has_variable(const std::string& name) const {
  return std::ranges::any_of(at_hand_,
                             [&](const Range& range) { return std::ranges::count(range.variables, name) > 0; });
}

FormulaRanges::Range& FormulaRanges::range_for(Span sign) {
  const auto below = std::ranges::upper_bound(at_hand_, paper_.source.line_of(sign.begin), {}, &Range::line);
  return below == at_hand_.begin() ? *below : below[-1];
}

void FormulaRanges::note_obstacle(const std::string& obstacle) {
  for (Range& range : at_hand_) {
    if (range.obstacle.empty()) range.obstacle = obstacle;
  }
}

void FormulaRanges::report_unused() {
  for (const Range& range : all_) {
    if (range.is_settled) continue;
    warnings_.emplace_back(Code::unread_block, range.span, "no formula was checked over this range")
        .note(range.obstacle.empty() ? "it serves the formulas on its own line that use its variables"
                                     : range.obstacle);
  }
}

}  // namespace cgt
