#pragma once

#include <span>

#include "rules/solver/rules.h"
#include "rules/solver/walls.h"

namespace cgt::rules {

/// A position in a sum, or its negative.
struct SignedState {
  const Rules* rules = nullptr;
  State state;
  bool is_negated = false;
};

/// Whether the player wins the sum of some positions and a game, moving first.
bool wins_sum(Calculator& calc, std::span<const SignedState> terms, Game beside, Player player);

inline bool wins_beside(Calculator& calc, const Rules& rules, State state, Game beside, Player player) {
  const SignedState term{&rules, state};
  return wins_sum(calc, {&term, 1}, beside, player);
}

/// How much the player who has just moved likes a position, as Left.
inline std::int32_t score_of(const Estimate& after) { return after.advantage - after.breadth; }
inline float score_of(const Walls& after) {
  constexpr float least = -256;
  return 2 * Estimate::one_move * (std::max(after.left.mean(), least) - std::max(after.right.mean(), least));
}

}  // namespace cgt::rules
