#include <algorithm>

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/findings/counterplay.h"
#include "explain/findings/findings.h"
#include "explain/findings/play_edits.h"
#include "explain/phrases.h"

namespace cgt {
namespace {

using Gap = finding::MissingLines::Gap;

constexpr std::size_t most_lines_written = 500;

std::string describe_gap(Wording& wording, const Gap& gap, Diagnostic& diagnostic) {
  const std::string_view name = name_of(gap.first);
  const std::string position = position_phrase(wording, gap.contest.position);
  if (!gap.moves.empty()) {
    diagnostic.note(formatted("to show that {} loses going first in {}, every one of {}'s moves needs a line", name,
                              position, name));
    return formatted("no line answers {}'s first move{} to {}", name, gap.moves.size() == 1 ? "" : "s",
                     valued_phrases(wording, gap.moves, "and", gap.contest.position));
  }
  const bool either = gap.contest.relation == Relation::not_equal;
  if (const std::optional<Form> move = quick_win(wording, gap.contest.position, gap.first)) {
    diagnostic.note(formatted("in {}, {} wins by moving to {}", position, name,
                              valued_phrase(wording, *move, gap.contest.position)));
  }
  return formatted("no line shows how {} wins going first", either ? "one of the players" : name);
}

std::optional<std::vector<std::string>> lines_for(Wording& wording, NodeId head, const std::vector<Gap>& gaps) {
  PlayEditor editor(wording);
  std::vector<std::string> lines;
  for (const Gap& gap : gaps) {
    enter_case(wording.frame, gap.variables);
    const std::optional<std::string> condition = editor.where_this_case(head);
    if (!condition || lines.size() + gap.moves.size() > most_lines_written) return std::nullopt;
    std::vector<Form> moves = gap.moves;
    if (moves.empty()) {
      const std::optional<Form> win = quick_win(wording, gap.contest.position, gap.first);
      if (!win) return std::nullopt;
      moves = {*win};
    }
    for (const Form move : moves) {
      const std::optional<std::string> line = editor.line(gap.first, move);
      if (!line) return std::nullopt;
      lines.push_back(*line + *condition);
    }
  }
  return lines;
}

/// A reply at the start of a line of text looks like a first move.
void note_joined_lines(const Wording& wording, Player first, Diagnostic& diagnostic) {
  const Source& source = wording.document.source();
  const std::span<const Token> tokens = wording.tree.tokens(wording.statement.span);
  const auto comma = std::ranges::adjacent_find(tokens, [&](const Token& before, const Token& after) {
    return before.kind == TokenKind::comma && after.starts_line && source.text(after.span)[0] == name_of(first)[0];
  });
  if (comma == tokens.end()) return;
  diagnostic.note(
      formatted("after a comma, the {} -> on the next line is a reply, and not a first move", name_of(first)));
}

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::MissingLines& found) {
  const std::vector<Gap>& gaps = found.gaps;
  Diagnostic diagnostic(Code::missing_case, span, "");
  diagnostic.message = describe_gap(wording, gaps[0], diagnostic);
  if (gaps.size() > 1 && gaps[1].case_number == gaps[0].case_number) {
    diagnostic.message += ", and " + describe_gap(wording, gaps[1], diagnostic);
  }
  note_joined_lines(wording, gaps[0].first, diagnostic);
  const PlayEditor editor(wording);
  if (const auto lines = found.has_more_gaps ? std::nullopt : lines_for(wording, found.head, gaps)) {
    const std::string title = lines->size() == 1 ? "add the line " + lines->front() : "add the missing lines";
    diagnostic.fixes.push_back({title.size() <= 100 ? title : "add the missing line", {editor.appending(*lines)}});
  }
  std::vector<std::string> ellipses;
  for (const Player first : found.ellipses) ellipses.push_back(formatted("{} -> ...", name_of(first)));
  // In a proof, an ellipsis would only hide the gap.
  if (!ellipses.empty() && !wording.statement.is_step) {
    diagnostic.fixes.push_back(
        {"leave the rest to the checker with " + listed(ellipses), {editor.appending(ellipses)}});
  }
  return diagnostic;
}

}  // namespace cgt
