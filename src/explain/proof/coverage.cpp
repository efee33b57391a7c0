#include "explain/proof/coverage.h"

#include <algorithm>

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/proof/play_edits.h"
#include "rules/decide.h"
#include "verdict/form_set.h"

namespace cgt {
namespace {

/// A fix for a `play` with a `for` writes lines for at most this many cases.
constexpr std::size_t most_cases_written = 50;
constexpr std::size_t most_lines_written = 500;

}  // namespace

void Coverage::add_ellipsis(Player first, NodeId ellipsis) {
  tallies_[ellipsis].first = first;
  if (side(first).ellipsis == no_node) side(first).ellipsis = ellipsis;
}

std::vector<Form> Coverage::without_line(const Contest& contest, Player first) {
  Calculator& calc = judge_.calc;
  std::vector<Form> moves = FormSet(calc, side(first).moves).lacking(options(calc, contest.position, first));
  judge_.if_quick([&] { moves = distinct_values(calc, moves); });
  return moves;
}

std::vector<Form> Coverage::unanswered(const Contest& contest, Player first) {
  if (contest.prospect(first) != Prospect::loses) return {};
  return without_line(contest, first);
}

void Coverage::add_gap(const Contest& contest, Player first, std::vector<Form> moves) {
  Lines& lines = side(first);
  if (lines.gaps.size() == most_cases_written) {
    lines.has_more_gaps = true;
    return;
  }
  std::vector<Value> variables;
  for (std::uint32_t slot = 0; slot < judge_.statement.frame_size; ++slot) variables.push_back(judge_.frame[slot]);
  lines.gaps.push_back({case_number_, contest, first, std::move(moves), std::move(variables)});
}

void Coverage::tally(const Contest& contest, Player first) {
  Tally& tally = tallies_[side(first).ellipsis];
  ++tally.cases;
  tally.only_wins = tally.only_wins && contest.winner(first) == first && side(first).moves.empty();
  if (!tally.counted) return;
  try {
    tally.moves += without_line(contest, first).size();
  } catch (const LimitError&) {
    tally.counted = false;
  }
}

void Coverage::finish_case(const Contest& contest) {
  const auto is_silent = [&](Player first) {
    const Lines& lines = side(first);
    return lines.moves.empty() && lines.ellipsis == no_node && !lines.excused;
  };
  for (const Player first : both_players) {
    const Lines& lines = side(first);
    const Prospect prospect = contest.prospect(first);
    if (lines.ellipsis != no_node) {
      tally(contest, first);
    } else if (lines.excused || lines.has_more_gaps) {
      continue;
    } else if (prospect == Prospect::loses) {
      std::vector<Form> moves = without_line(contest, first);
      if (!moves.empty()) add_gap(contest, first, std::move(moves));
    } else if (prospect == Prospect::wins && is_silent(first)) {
      add_gap(contest, first, {});
    }
  }
  if (contest.relation == Relation::not_equal && is_silent(Player::left) && is_silent(Player::right)) {
    add_gap(contest, wins_moving_first(judge_.calc, contest.position, Player::left) ? Player::left : Player::right, {});
  }
  for (Lines& lines : sides_) {
    lines.moves.clear();
    lines.ellipsis = no_node;
  }
  ++case_number_;
}

void Coverage::enter_case(const Gap& gap) {
  for (std::uint32_t slot = 0; slot < gap.variables.size(); ++slot) judge_.frame[slot] = gap.variables[slot];
}

std::string Coverage::describe(const Gap& gap, Diagnostic& diagnostic) {
  const std::string_view name = name_of(gap.first);
  const std::string position = position_phrase(judge_, gap.contest.position);
  if (!gap.moves.empty()) {
    diagnostic.note(formatted("to show that {} loses going first in {}, every one of {}'s moves needs a line", name,
                              position, name));
    return formatted("no line answers {}'s first move{} to {}", name, gap.moves.size() == 1 ? "" : "s",
                     valued_phrases(judge_, gap.moves));
  }
  const bool either = gap.contest.relation == Relation::not_equal;
  std::optional<Form> move;
  judge_.if_quick([&] { move = best_move(judge_.calc, gap.contest.position, gap.first); });
  if (move) {
    diagnostic.note(formatted("in {}, {} wins by moving to {}", position, name, valued_phrase(judge_, *move)));
  }
  return formatted("no line shows how {} wins going first", either ? "one of the players" : name);
}

std::optional<std::vector<std::string>> Coverage::lines_for(const std::vector<Gap>& gaps) {
  PlayEditor editor(judge_);
  std::vector<std::string> lines;
  for (const Gap& gap : gaps) {
    enter_case(gap);
    const std::optional<std::string> condition = editor.where_this_case(head_.chain());
    if (!condition || lines.size() + gap.moves.size() > most_lines_written) return std::nullopt;
    std::vector<Form> moves = gap.moves;
    if (moves.empty()) {
      judge_.if_quick([&] { moves = {best_move(judge_.calc, gap.contest.position, gap.first).value()}; });
      if (moves.empty()) return std::nullopt;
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
void Coverage::note_joined_lines(Player first, Diagnostic& diagnostic) const {
  const Source& source = judge_.document.source();
  const std::span<const Token> tokens = judge_.tree.tokens(judge_.statement.span);
  const auto comma = std::ranges::adjacent_find(tokens, [&](const Token& before, const Token& after) {
    return before.kind == TokenKind::comma && after.starts_line && source.text(after.span)[0] == name_of(first)[0];
  });
  if (comma == tokens.end()) return;
  diagnostic.note(
      formatted("after a comma, the {} -> on the next line is a reply, and not a first move", name_of(first)));
}

void Coverage::report_missing(bool has_lines) {
  std::vector<Gap> gaps;
  std::vector<std::string> ellipses;
  bool has_all = true;
  bool ellipses_would_do = has_lines;
  for (const Player first : both_players) {
    const Lines& lines = side(first);
    if (lines.excused || lines.gaps.empty()) continue;
    if (lines.gaps.front().contest.relation == Relation::not_equal) {
      if (side(opponent(first)).excused) continue;
      ellipses_would_do = false;
    }
    gaps.insert(gaps.end(), lines.gaps.begin(), lines.gaps.end());
    has_all = has_all && !lines.has_more_gaps;
    ellipses.push_back(formatted("{} -> ...", name_of(first)));
  }
  if (gaps.empty()) return;
  std::stable_sort(gaps.begin(), gaps.end(), [](const Gap& a, const Gap& b) { return a.case_number < b.case_number; });

  const Span head = join(judge_.statement.span, judge_.tree.span(head_.chain()));
  Diagnostic diagnostic(Code::missing_case, head, "");
  diagnostic.message = describe(gaps[0], diagnostic);
  if (gaps.size() > 1 && gaps[1].case_number == gaps[0].case_number) {
    diagnostic.message += ", and " + describe(gaps[1], diagnostic);
  }
  note_joined_lines(gaps[0].first, diagnostic);
  const PlayEditor editor(judge_);
  if (const auto lines = has_all ? lines_for(gaps) : std::nullopt) {
    const std::string title = lines->size() == 1 ? "add the line " + lines->front() : "add the missing lines";
    diagnostic.fixes.push_back({title.size() <= 100 ? title : "add the missing line", {editor.appending(*lines)}});
  }
  if (ellipses_would_do) {
    diagnostic.fixes.push_back(
        {"leave the rest to the checker with " + listed(ellipses), {editor.appending(ellipses)}});
  }
  enter_case(gaps[0]);
  judge_.report(head_.chain(), std::move(diagnostic));
}

void Coverage::report_ellipses() {
  for (const auto& [ellipsis, tally] : tallies_) {
    if (judge_.has_reported(ellipsis)) continue;
    const std::string_view name = name_of(tally.first);
    std::string message = formatted("{} of {}'s {} left to the checker",
                                    tally.counted ? counted(tally.moves, "first move") : "over 10,000,000 first moves",
                                    name, tally.counted && tally.moves == 1 ? "is" : "are");
    if (tally.cases > 1) message += formatted(", over {} cases", tally.cases);
    if (tally.cases > 0 && tally.only_wins) message += ", which finds one that wins";
    // It speaks for all cases, so it names none.
    judge_.verdict.diagnostics.emplace_back(Code::left_to_checker, judge_.tree.span(ellipsis), std::move(message));
  }
}

void Coverage::report(bool has_lines) {
  report_missing(has_lines);
  report_ellipses();
}

}  // namespace cgt
