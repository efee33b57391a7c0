#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "explain/proof/head.h"

namespace cgt {

/// Keeps count of the first moves that the lines of a `play` answer, and reports those that they leave out.
class Coverage {
 public:
  Coverage(Judge& judge, const Head& head) : judge_(judge), head_(head) {}

  // What the lines do in the current case.
  void add_move(Player first, Form move) { side(first).moves.push_back(move); }
  void add_ellipsis(Player first, NodeId ellipsis);
  /// One of the player's lines has a fault that leaves its first move unknown, so nothing is said to be missing.
  void excuse(Player first) { side(first).excused = true; }
  /// The first moves that are wanted and have no line yet, one for each value.
  std::vector<Form> unanswered(const Contest& contest, Player first);

  void finish_case(const Contest& contest);
  /// After the last case. `has_lines` says whether any line spells out a move.
  void report(bool has_lines);

 private:
  /// What one player's lines leave out in one case.
  struct Gap {
    std::uint64_t case_number = 0;
    Contest contest;
    Player first = Player::left;
    std::vector<Form> moves;  ///< Empty if all that is wanted is a winning move.
    std::vector<Value> variables;
  };

  struct Lines {
    std::vector<Form> moves;
    NodeId ellipsis = no_node;
    bool excused = false;
    std::vector<Gap> gaps;  ///< The first few.
    bool has_more_gaps = false;
  };

  /// What an ellipsis stood for, over all cases.
  struct Tally {
    Player first = Player::left;
    std::uint64_t moves = 0;
    std::uint64_t cases = 0;
    bool counted = true;
    bool only_wins = true;  ///< In every case the player needed no more than one winning move.
  };

  Lines& side(Player first) { return sides_[static_cast<std::size_t>(first)]; }
  std::vector<Form> without_line(const Contest& contest, Player first);
  void add_gap(const Contest& contest, Player first, std::vector<Form> moves);
  void tally(const Contest& contest, Player first);
  void enter_case(const Gap& gap);
  std::string describe(const Gap& gap, Diagnostic& diagnostic);
  std::optional<std::vector<std::string>> lines_for(const std::vector<Gap>& gaps);
  void note_joined_lines(Player first, Diagnostic& diagnostic) const;
  void report_missing(bool has_lines);
  void report_ellipses();

  Judge& judge_;
  const Head& head_;
  std::array<Lines, 2> sides_;
  std::map<NodeId, Tally> tallies_;
  std::uint64_t case_number_ = 0;
};

}  // namespace cgt
