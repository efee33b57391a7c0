#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "verdict/play/head.h"

namespace cgt {

/// Keeps count of the first moves that the lines of a `play` answer, and finds those that they leave out.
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
  void conclude(bool has_lines);

 private:
  using Gap = finding::MissingLines::Gap;

  struct Lines {
    std::vector<Form> moves;
    NodeId ellipsis = no_node;
    bool excused = false;
    std::vector<Gap> gaps;  ///< The first few.
    bool has_more_gaps = false;
  };

  Lines& side(Player first) { return sides_[static_cast<std::size_t>(first)]; }
  std::vector<Form> without_line(const Contest& contest, Player first);
  void add_gap(const Contest& contest, Player first, std::vector<Form> moves);
  void tally(const Contest& contest, Player first);
  void find_missing(bool has_lines);

  Judge& judge_;
  const Head& head_;
  std::array<Lines, 2> sides_;
  std::map<NodeId, finding::LeftToChecker> tallies_;
  std::uint64_t case_number_ = 0;
};

}  // namespace cgt
