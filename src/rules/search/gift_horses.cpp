#include "rules/search/gift_horses.h"

#include <array>

#include "game/values.h"
#include "rules/search/part_values.h"
#include "rules/search/searcher.h"
#include "rules/solver/crew.h"
#include "rules/solver/solve.h"
#include "rules/solver/walls.h"

namespace cgt::rules {
namespace {

class Guesser {
 public:
  Guesser(Calculator& calc, const Rules& rules) : calc_(calc), rules_(rules), moves_(calc), scratch_(calc) {}

  Game value_of(State part) {
    for (const Player player : {Player::left, Player::right}) list_options(part, player);
    for (Side& side : sides_) {
      if (!side.unsolved.empty() && side.values.empty()) solve_next(side);
    }
    Game guess = canonical(calc_, sides_[0].values, sides_[1].values);
    while (!sides_[0].is_done() || !sides_[1].is_done()) {
      // The likeliest moves of both players come first, as a new guess undoes the other player's tests.
      const bool is_left = sides_[1].is_done() || (!sides_[0].is_done() && sides_[0].passed <= sides_[1].passed);
      Side& side = sides_[is_left ? 0 : 1];
      if (is_gift_horse(moves_[side.unsolved[side.passed]], is_left ? Player::left : Player::right, guess)) {
        ++side.passed;
        continue;
      }
      solve_next(side);
      guess = canonical(calc_, sides_[0].values, sides_[1].values);
      sides_[is_left ? 1 : 0].passed = 0;
    }
    return guess;
  }

 private:
  struct Side {
    bool is_done() const { return passed == unsolved.size(); }

    std::vector<Game> values;
    std::vector<std::size_t> unsolved;  ///< Moves, the most promising first.
    std::size_t passed = 0;             ///< How many of those are gift horses for the guess.
  };

  void list_options(State part, Player player) {
    Side& side = sides_[static_cast<int>(player)];
    std::vector<std::pair<float, std::size_t>> ranked;
    std::size_t move = moves_.size();
    for (rules_.moves(part, player, moves_); move < moves_.size(); ++move) {
      calc_.poll();
      if (is_quick(moves_[move])) {
        side.values.push_back(value_by_search(calc_, rules_, moves_[move]));
        continue;
      }
      ranked.emplace_back(-promise(moves_[move], player), move);
    }
    std::ranges::sort(ranked);
    for (const auto& each : ranked) side.unsolved.push_back(each.second);
  }

  float promise(State after, Player player) {
    const Estimate estimate = rules_.estimate(after, scratch_);
    const auto score = static_cast<float>(score_of(player == Player::left ? estimate : -estimate));
    Walls walls;
    if (!rules_.confine(calc_, after, walls)) return score;
    if (player == Player::right) walls = -walls;
    return score + score_of(walls);
  }

  bool is_quick(State state) {
    scratch_.clear();
    rules_.split(state, scratch_);
    for (std::size_t i = 0; i < scratch_.size(); ++i) {
      if (scratch_.weight(i) > most_weight_unguessed && !solved_part(calc_, rules_, scratch_[i])) return false;
    }
    return true;
  }

  void solve_next(Side& side) {
    const auto next = side.unsolved.begin() + static_cast<std::ptrdiff_t>(side.passed);
    side.values.push_back(value_by_search(calc_, rules_, moves_[*next]));
    side.unsolved.erase(next);
  }

  /// Whether the other player wins the option less the guess, moving first.
  bool is_gift_horse(State option, Player player, Game guess) {
    return wins_beside(calc_, rules_, option, negate(calc_, guess), opponent(player));
  }

  Calculator& calc_;
  const Rules& rules_;
  States moves_;
  States scratch_;
  std::array<Side, 2> sides_;
};

}  // namespace

Game value_by_gift_horses(Calculator& calc, const Rules& rules, State part) {
  calc.budget().count_positions(1);
  return Guesser(calc, rules).value_of(part);
}

}  // namespace cgt::rules
