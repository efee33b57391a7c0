// Integers and dyadic numbers, counted outward from the simplest one that the bounds allow.

#include <algorithm>
#include <array>
#include <deque>

#include "prove/search/specimens.h"

namespace cgt::prove {
namespace {

class NumberSpecimens final : public Specimens {
 public:
  NumberSpecimens(Domain domain, const Landmarks& landmarks)
      : is_whole_(domain != Domain::numbers),
        low_(landmarks.low),
        high_(landmarks.high),
        constants_(landmarks.constants) {
    if (domain == Domain::naturals && (!low_ || low_->value < 0)) low_ = Bound{0, true};
    if (is_whole_ && low_) low_ = Bound{low_->included ? low_->value.ceil() : low_->value.floor() + 1, true};
    if (is_whole_ && high_) high_ = Bound{high_->included ? high_->value.floor() : high_->value.ceil() - 1, true};
    // Bounds that leave nothing are for the `where` to enforce.
    if (!simplest_in(low_, high_)) high_.reset();
    origin_ = *simplest_in(low_, high_);
    gaps_.push_back({low_, high_});
  }

  /// Each number is the simplest in a gap that those before it have left, which is the order of birthdays.
  std::optional<Value> nth(std::size_t rank) override {
    for (; listed_.size() <= rank && !gaps_.empty(); gaps_.pop_front()) {
      const auto [low, high] = gaps_.front();
      const std::optional<Rational> x = simplest_in(low, high);
      if (!x || (is_whole_ && !x->is_integer())) continue;
      listed_.push_back(Value::of_number(*x));
      const Gap above{Bound{*x}, high};
      const Gap below{low, Bound{*x}};
      gaps_.push_back(x->sign() >= 0 ? above : below);
      gaps_.push_back(x->sign() >= 0 ? below : above);
    }
    return rank < listed_.size() ? std::optional(listed_[rank]) : std::nullopt;
  }

  Value random(Dice& dice, std::span<const Value> others) override {
    constexpr int attempts = 8;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      const Rational x = centre(dice, others) + offset(dice);
      if (admits(x)) return Value::of_number(x);
    }
    return Value::of_number(origin_);
  }

  std::vector<Value> simpler(const Value& member) override {
    const Rational x = member.number();
    std::vector<Rational> found{origin_};
    if (x.sign() < 0) found.push_back(-x);
    // Halving steps toward the origin find the edge of a region that fails.
    const Integer distance = abs(x - origin_).floor();
    for (const std::size_t shift : shifts(distance.bit_length())) {
      const Rational step = distance >> shift;
      found.push_back(x > origin_ ? x - step : x + step);
    }
    for (const std::size_t dropped : x.is_integer() ? std::vector<std::size_t>{} : shifts(x.exponent())) {
      for (const Rational& y : rounded(x, x.exponent() - (x.exponent() >> dropped))) found.push_back(y);
    }
    if (!x.is_integer()) {
      for (const Rational& y : rounded(x, x.exponent() - 1)) found.push_back(y);
    }
    std::erase_if(found, [&](const Rational& y) { return !is_simpler(y, x); });
    return members_among(found);
  }

  std::vector<Value> near(const Rational& x) override {
    if (!is_modest(x)) return {};
    std::vector<Rational> found;
    if (x.is_dyadic()) found.push_back(x);
    for (const std::size_t places : {0, 1, 3, 8}) {
      for (const Rational& y : rounded(x, places)) found.push_back(y);
    }
    if (x.is_dyadic()) {
      const Rational nudge = Rational::dyadic(1, x.exponent() + 1);
      found.insert(found.end(), {x + 1, x - 1, x + nudge, x - nudge});
    }
    return members_among(found);
  }

 private:
  using Gap = std::pair<std::optional<Bound>, std::optional<Bound>>;

  /// 0, 1, 2, … below `count`, within the width of a word.
  static std::vector<std::size_t> shifts(std::size_t count) {
    constexpr std::size_t most = 64;
    std::vector<std::size_t> all;
    for (std::size_t shift = 0; shift < std::min(count, most); ++shift) all.push_back(shift);
    return all;
  }

  /// Down and up, to so many binary places.
  static std::array<Rational, 2> rounded(const Rational& x, std::size_t places) {
    const Rational scaled = x * Rational(Integer(1) << places);
    return {Rational::dyadic(scaled.floor(), places), Rational::dyadic(scaled.ceil(), places)};
  }

  static bool is_simpler(const Rational& y, const Rational& x) {
    return birthday(y) < birthday(x) || (y == -x && x.sign() < 0);
  }

  bool admits(const Rational& x) const {
    return (is_whole_ ? x.is_integer() : x.is_dyadic()) &&
           (!low_ || x > low_->value || (low_->included && x == low_->value)) &&
           (!high_ || x < high_->value || (high_->included && x == high_->value));
  }

  std::vector<Value> members_among(const std::vector<Rational>& numbers) const {
    std::vector<Value> members;
    for (auto at = numbers.begin(); at != numbers.end(); ++at) {
      if (admits(*at) && std::find(numbers.begin(), at, *at) == at) members.push_back(Value::of_number(*at));
    }
    return members;
  }

  Rational centre(Dice& dice, std::span<const Value> others) const {
    const Rational sign = dice.one_in(4) ? -1 : 1;
    if (!others.empty() && dice.one_in(3)) {
      const Value& other = dice.one_of(others);
      if (other.is(Value::Kind::number)) return sign * other.number() * (dice.one_in(4) ? 2 : 1);
    }
    if (!constants_.empty() && dice.one_in(4)) return sign * dice.one_of(constants_);
    if (dice.one_in(8)) return sign * Rational(Integer(1) << dice.below(12));
    return origin_;
  }

  Rational offset(Dice& dice) const {
    const std::int64_t reach = std::int64_t{1} << dice.below(dice.one_in(8) ? 11 : 6);
    const Integer count = dice.between(-reach, reach);
    return is_whole_ ? Rational(count) : Rational::dyadic(count, dice.below(dice.one_in(8) ? 24 : 5));
  }

  bool is_whole_;
  std::optional<Bound> low_;
  std::optional<Bound> high_;
  std::vector<Rational> constants_;
  Rational origin_;
  std::vector<Value> listed_;
  std::deque<Gap> gaps_;
};

}  // namespace

std::unique_ptr<Specimens> number_specimens(Domain domain, const Landmarks& landmarks) {
  return std::make_unique<NumberSpecimens>(domain, landmarks);
}

}  // namespace cgt::prove
