
#include "verdict/play/coverage.h"

#include <algorithm>

#include "rules/decide.h"
#include "verdict/form_set.h"

namespace cgt {
namespace {

/// A fix for a `play` with a `for` writes lines for at most this many cases.
constexpr std::size_t most_cases_written = 50;

}  // namespace

void Coverage::add_ellipsis(Player first, NodeId ellipsis) {
  tallies_[ellipsis].first = first;
  if (side(first).ellipsis == no_node) side(first).ellipsis = ellipsis;
}

std::vector<Form> Coverage::without_line(const Contest& contest, Player first) {
  Calculator& calc = judge_.calc;
  std::vector<Form> moves = FormSet(calc, side(first).moves).lacking(options(calc, contest.position, first));
  judge_.extras.attempt([&] { moves = distinct_values(calc, moves); });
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
  lines.gaps.push_back({case_number_, judge_.this_case(), contest, first, std::move(moves)});
}

void Coverage::tally(const Contest& contest, Player first) {
  finding::LeftToChecker& tally = tallies_[side(first).ellipsis];
  ++tally.cases;
  tally.only_wins = tally.only_wins && contest.winner(first) == first && side(first).moves.empty();
  if (!tally.moves) return;
  try {
    *tally.moves += without_line(contest, first).size();
  } catch (const LimitError&) {
    tally.moves.reset();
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

void Coverage::find_missing(bool has_lines) {
  finding::MissingLines missing;
  missing.head = head_.chain;
  for (const Player first : both_players) {
    const Lines& lines = side(first);
    if (lines.excused || lines.gaps.empty()) continue;
    const bool is_either = lines.gaps.front().contest.relation == Relation::not_equal;
    if (is_either && side(opponent(first)).excused) continue;
    missing.gaps.insert(missing.gaps.end(), lines.gaps.begin(), lines.gaps.end());
    missing.has_more_gaps = missing.has_more_gaps || lines.has_more_gaps;
    if (has_lines && !is_either) missing.ellipses.push_back(first);
  }
  if (missing.gaps.empty()) return;
  std::ranges::stable_sort(missing.gaps, {}, &Gap::case_number);
  enter_case(judge_.frame, missing.gaps.front().variables);
  judge_.fail(head_.chain, join(judge_.statement.span, judge_.tree.span(head_.chain)), std::move(missing));
}

void Coverage::conclude(bool has_lines) {
  find_missing(has_lines);
  for (const auto& [ellipsis, tally] : tallies_) {
    if (!judge_.has_fault(ellipsis)) judge_.remark(judge_.tree.span(ellipsis), tally);
  }
}

}  // namespace cgt
