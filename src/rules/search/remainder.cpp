#include "rules/search/remainder.h"

#include <algorithm>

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
  return known_.emplace(value, std::move(remainder)).first->second;
}

const std::vector<Game>& Remainders::left_options(Calculator& calc, Remainder& remainder) {
  if (!remainder.has_options) remainder.left_options = options(calc, remainder.value, Player::left);
  remainder.has_options = true;
  return remainder.left_options;
}

void Remainders::trim() {
  constexpr std::size_t most_kept = 50'000;
  if (known_.size() > most_kept) known_.clear();
}

}  // namespace cgt::rules
