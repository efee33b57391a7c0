#include "misere/search.h"

#include <algorithm>
#include <array>

namespace cgt::misere {
namespace {

/// For each player to move.
struct KnownWinners : std::array<FlatMap<SumKey, bool, SumKey::Hash>, 2> {};

class WinSearch {
 public:
  WinSearch(Calculator& calc, std::span<const Part> sum)
      : calc_(calc), parts_(calc.slot<Parts>()), known_(calc.slot<KnownWinners>()), sums_(sum.begin(), sum.end()) {}

  /// For the sum that lies in `sums_` from `start` on.
  bool wins(std::size_t start, SumKey key, Player player) {
    auto& known = known_[static_cast<int>(player)];
    if (const bool* result = known.find(key)) return *result;
    calc_.poll();
    const std::size_t first = candidates_.size();
    const bool result = wins_at_once(start, key, player) || wins_later(start, first, player);
    candidates_.resize(first);
    known.insert(key, result);
    return result;
  }

 private:
  struct Candidate {
    std::int64_t rank = 0;
    std::size_t summand = 0;
    std::span<const Part> result;
    SumKey key;
  };

  /// By having no move, or one that is known to win. Lists the moves that are not known to lose.
  bool wins_at_once(std::size_t start, SumKey key, Player player) {
    const auto& replies = known_[static_cast<int>(opponent(player))];
    bool can_move = false;
    for (std::size_t summand = start; summand < sums_.size(); ++summand) {
      if (summand > start && sums_[summand] == sums_[summand - 1]) continue;
      const Parts::Moves& moves = parts_.moves(calc_, sums_[summand], player);
      const SumKey others = key - SumKey::of(sums_[summand]);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        can_move = true;
        const bool* loses = replies.find(others + moves.key(i));
        if (loses == nullptr) candidates_.push_back({0, summand, moves[i], others + moves.key(i)});
        if (loses != nullptr && !*loses) return true;
      }
    }
    return !can_move;
  }

  bool wins_later(std::size_t start, std::size_t first, Player player) {
    // A player likes the moves that leave her few, and her opponent many.
    const std::size_t last = candidates_.size();
    for (std::size_t i = first; i < last; ++i) {
      std::int64_t gain = -std::int64_t{parts_.advantage(calc_, sums_[candidates_[i].summand])};
      for (const Part part : candidates_[i].result) gain += parts_.advantage(calc_, part);
      candidates_[i].rank = player == Player::left ? gain : -gain;
    }
    std::ranges::sort(std::span(candidates_).subspan(static_cast<std::size_t>(first)), {}, &Candidate::rank);
    const std::size_t end = sums_.size();
    for (std::size_t i = first; i < last; ++i) {
      const Candidate move = candidates_[i];
      for (std::size_t summand = start; summand < end; ++summand) {
        if (summand != move.summand) sums_.push_back(sums_[summand]);
      }
      sums_.insert(sums_.end(), move.result.begin(), move.result.end());
      std::sort(sums_.begin() + end, sums_.end());
      const bool loses = wins(end, move.key, opponent(player));
      sums_.resize(end);
      if (!loses) return true;
    }
    return false;
  }

  Calculator& calc_;
  Parts& parts_;
  KnownWinners& known_;
  std::vector<Part> sums_;
  std::vector<Candidate> candidates_;
};

}  // namespace

bool wins_by_search(Calculator& calc, std::span<const Part> sum, Player player) {
  SumKey key;
  for (const Part part : sum) key = key + SumKey::of(part);
  return WinSearch(calc, sum).wins(0, key, player);
}

}  // namespace cgt::misere
