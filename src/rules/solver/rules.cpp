#include "rules/solver/rules.h"

#include <atomic>

namespace cgt::rules {
namespace {

std::uint32_t next_id() {
  static std::atomic<std::uint32_t> count{0};
  return ++count;
}

}  // namespace

Rules::Rules(const Traits& traits) : traits_(traits), id_(next_id()) {}

Estimate Rules::estimate(State state, States& scratch) const {
  const auto count = [&](Player player) {
    scratch.clear();
    moves(state, player, scratch);
    return static_cast<std::int32_t>(scratch.size());
  };
  const std::int32_t left = count(Player::left);
  const std::int32_t right = traits_.impartial ? left : count(Player::right);
  return {.advantage = 4 * (left - right), .breadth = left + right};
}

}  // namespace cgt::rules
