#include "rules/search/remainder.h"

#include <algorithm>

#include "game/infinitesimals.h"
#include "game/values.h"

namespace cgt::rules {
namespace {

/// The greatest integer that is at most `g`.
Integer floor_of(Calculator& calc, Game g) {
  const Integer n = right_stop(calc, g).floor();
  return leq(calc, make_number(calc, n), g) ? n : n - 1;
}

}  // namespace

Remainder& Remainders::of(Calculator& calc, Game value) {
  if (const auto known = known_.find(value); known != known_.end()) return known->second;
  Remainder remainder;
  remainder.value = value;
  const Rational left = left_stop(calc, value);
  remainder.left_stop_sign = left.sign();
  remainder.estimate.low = floor_of(calc, value).small();
  remainder.estimate.high = -floor_of(calc, negate(calc, value)).small();
  const double middle = (left.to_double() + right_stop(calc, value).to_double()) / 2;
  remainder.estimate.advantage = static_cast<std::int32_t>(Estimate::one_move * middle);
  remainder.digest.add(value.bits());
  remainder.is_all_small = is_all_small(calc, value);
  if (remainder.is_all_small) {
    // Its stops say nothing, but its atomic weight does.
    const Game weight = atomic_weight(calc, remainder);
    const double lead = (left_stop(calc, weight).to_double() + right_stop(calc, weight).to_double()) / 2;
    const Integer moves = option_count(calc, value, Player::left) + option_count(calc, value, Player::right);
    remainder.estimate.advantage = static_cast<std::int32_t>(Estimate::one_move * lead);
    remainder.estimate.breadth = static_cast<std::int32_t>(5 * moves.small());
  }
  return known_.emplace(value, std::move(remainder)).first->second;
}

const std::vector<Game>& Remainders::left_options(Calculator& calc, Remainder& remainder) {
  if (!remainder.has_options) remainder.left_options = options(calc, remainder.value, Player::left);
  remainder.has_options = true;
  return remainder.left_options;
}

const std::vector<Remainder*>& Remainders::left_moves(Calculator& calc, Remainder& remainder) {
  const std::vector<Game>& options = left_options(calc, remainder);
  while (remainder.left_moves.size() < options.size()) {
    remainder.left_moves.push_back(&of(calc, options[remainder.left_moves.size()]));
  }
  return remainder.left_moves;
}

Remainder& Remainders::find_negative(Calculator& calc, Remainder& remainder) {
  remainder.negative = &of(calc, negate(calc, remainder.value));
  remainder.negative->negative = &remainder;
  return *remainder.negative;
}

Game Remainders::atomic_weight(Calculator& calc, Remainder& remainder) {
  if (!remainder.atomic_weight) remainder.atomic_weight = cgt::atomic_weight(calc, remainder.value);
  return *remainder.atomic_weight;
}

bool Remainders::is_simple(Calculator& calc, Remainder& remainder) {
  if (!remainder.is_simple) {
    remainder.is_simple = as_number_up_star(calc, remainder.value) || birthday(calc, remainder.value) <= 3;
  }
  return *remainder.is_simple;
}

void Remainders::trim() {
  constexpr std::size_t most_kept = 50'000;
  if (known_.size() > most_kept) known_.clear();
}

}  // namespace cgt::rules
