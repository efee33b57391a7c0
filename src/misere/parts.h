#pragma once

#include <array>
#include <deque>
#include <span>
#include <vector>

#include "base/flat_map.h"
#include "game/form.h"
#include "misere/sum_key.h"
#include "rules/solver/rules.h"

namespace cgt::misere {

inline constexpr Player players[] = {Player::left, Player::right};

/// The number of a game that is not known to be a sum.
using Part = std::uint32_t;

/// Games as sums of parts with just the same moves. A board is split and turned as its Rules do it, which keeps its
/// tree; nothing is cancelled, and nothing is replaced by a value. Each Calculator has one.
class Parts {
 public:
  /// The results of a player's moves, each a sum of parts, and each once.
  class Moves {
   public:
    std::size_t size() const { return moves_.size(); }
    std::span<const Part> operator[](std::size_t i) const {
      return {parts_.data() + (i == 0 ? 0 : moves_[i - 1].end), parts_.data() + moves_[i].end};
    }
    SumKey key(std::size_t i) const { return moves_[i].key; }

   private:
    friend class Parts;
    struct Move {
      SumKey key;
      std::size_t end = 0;
    };
    void end_move();

    std::vector<Part> parts_;
    std::vector<Move> moves_;
  };

  std::vector<Part> of(Calculator& calc, Form g);
  /// The reference lasts as long as this object.
  const Moves& moves(Calculator& calc, Part part, Player player);

  /// The n of a part that is the plain *n.
  std::optional<Integer> nim_heap(Calculator& calc, Part part) const;
  bool is_board(Part part) const { return entries_[part].rules != nullptr; }
  /// A guess at how many more moves Left has than Right, in the units of rules::Estimate.
  std::int32_t advantage(Calculator& calc, Part part);

 private:
  /// A form, or else a State of some Rules.
  struct Entry {
    Form form{};
    const rules::Rules* rules = nullptr;
    std::size_t start = 0;
    std::uint32_t length = 0;
    bool negated = false;
    std::optional<std::int32_t> advantage{};
    std::array<const Moves*, 2> moves{};
  };

  void add_parts(Calculator& calc, Form g, std::vector<Part>& parts);
  void add_parts(const rules::Rules& rules, const rules::States& pieces, bool negated, std::vector<Part>& parts);
  Part part_of(const rules::Rules& rules, rules::State state, bool negated);
  rules::State state_of(const Entry& entry) const { return {words_.data() + entry.start, entry.length}; }
  rules::States& scratch(Calculator& calc, std::size_t index);

  std::vector<Entry> entries_;
  std::vector<rules::Word> words_;
  std::deque<Moves> moves_;
  FlatMap<std::uint64_t, Part> by_form_;
  FlatMap<std::uint64_t, Part> by_state_;
  std::deque<rules::States> scratch_;
  Moves listing_;
};

}  // namespace cgt::misere
