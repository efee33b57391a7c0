// The Judge's answers to holes: a fix for one case, and a table for many.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/value_text.h"
#include "explain/judge.h"
#include "explain/phrases.h"

namespace cgt {
namespace {

constexpr std::size_t most_rows = 64;
constexpr std::size_t answer_length = 200;

}  // namespace

Judge::Hole& Judge::count_case(NodeId hole) {
  const auto [entry, is_new] = hole_index_.try_emplace(hole, holes_.size());
  if (is_new) holes_.emplace_back().node = hole;
  ++holes_[entry->second].cases;
  return holes_[entry->second];
}

bool Judge::wants_row(const Hole& hole) const { return settings.full_values || hole.rows.size() < most_rows; }

void Judge::add_row(Hole& hole, std::string answer) {
  if (is_ranged(hole.node)) hole.rows.push_back(formatted("{}: {}", interpreter.case_at(frame, hole.node), answer));
  if (hole.cases == 1) hole.answer = std::move(answer);
}

void Judge::answer_hole(NodeId hole, const Value& answer) {
  Hole& entry = count_case(hole);
  if (!wants_row(entry)) return;
  add_row(entry, settings.full_values ? cgt::value_text(calc, answer, settings.style)
                                      : short_value_text(calc, answer, answer_length, settings.style).text);
  if (!is_ranged(hole)) entry.source = source_for(answer, hole);
}

void Judge::answer_hole(NodeId hole, Relation answer) {
  Hole& entry = count_case(hole);
  if (!wants_row(entry)) return;
  const std::string sign(sign_of(answer, settings.style));
  add_row(entry, sign);
  if (is_ranged(hole)) return;
  const std::span<const Token> from_here = tree.tokens({tree.span(hole).begin, statement.span.end});
  entry.source = (from_here[0].spaced ? "" : " ") + sign + (from_here[1].spaced ? "" : " ");
}

void Judge::report_holes() {
  std::sort(holes_.begin(), holes_.end(),
            [&](const Hole& a, const Hole& b) { return tree.span(a.node).begin < tree.span(b.node).begin; });
  const auto add_to_value = [&](std::string_view joint, const std::string& text) {
    verdict.value.append(verdict.value.empty() ? "" : joint).append(text);
  };
  for (const Hole& hole : holes_) {
    const std::string_view what = tree.kind(hole.node) == NodeKind::hole ? "value" : "relation";
    if (hole.rows.empty()) {
      const std::string shown = shorten(hole.answer, answer_length);
      Diagnostic& diagnostic =
          verdict.diagnostics.emplace_back(Code::hole, tree.span(hole.node), formatted("the {} is {}", what, shown));
      if (hole.source) diagnostic.fix("write " + shorten(shown, 60), diagnostic.span, *hole.source);
      add_to_value(", ", hole.answer);
      continue;
    }
    Diagnostic& diagnostic = verdict.diagnostics.emplace_back(
        Code::hole, tree.span(hole.node), formatted("the {}, in {}:", what, counted(hole.cases, "case")));
    diagnostic.notes = hole.rows;
    if (hole.cases > hole.rows.size()) diagnostic.note(formatted("and {} more", hole.cases - hole.rows.size()));
    for (const std::string& row : hole.rows) add_to_value(settings.full_values ? "\n" : "; ", row);
  }
}

}  // namespace cgt
