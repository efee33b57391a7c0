// Cutcake and Maundy Cake: Left cuts between the columns of a cake, and Right between its rows.

#include "rules/arguments.h"
#include "rules/call_position.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

class Cake : public CallPosition<Position> {
 public:
  using CallPosition::CallPosition;

 protected:
  /// The argument that the player splits.
  static std::size_t side_of(Player player) { return player == Player::left ? 1 : 0; }
  const Integer& rows() const { return number(0); }
  const Integer& columns() const { return number(1); }
};

class Cutcake final : public Cake {
 public:
  using Cake::Cake;

  std::vector<Form> options(Calculator& calc, Player player) const override {
    const std::size_t side = side_of(player);
    const auto piece = [&](const Integer& size) { return make_form<Cutcake>(calc, with(side, size)); };
    const std::size_t cuts = within_limit(number(side) >> 1, "options");
    std::vector<Form> forms;
    for (std::size_t cut = 1; cut <= cuts; ++cut)
      forms.push_back(sum_form(calc, piece(cut), piece(number(side) - cut)));
    return forms;
  }

  /// Halving both sides, rounded down, keeps the value (Winning Ways, chapter 2), and a strip is all one player's.
  Game value(Calculator& calc) const override {
    const std::size_t halvings = std::min(rows(), columns()).bit_length() - 1;
    return make_number(calc, (columns() >> halvings) - (rows() >> halvings));
  }

  bool value_is_quick() const override { return true; }
  Diagram diagram() const override { return {Diagram::Cake{rows(), columns()}, "Cutcake"}; }
};

/// Rising, with repeats.
std::vector<Integer> prime_factors(Calculator& calc, Integer n) {
  std::vector<Integer> primes;
  for (Integer trial = 2; trial * trial <= n;) {
    calc.poll();
    if (floor_mod(n, trial).is_zero()) {
      primes.push_back(trial);
      n = floor_div(n, trial);
    } else {
      trial += trial == 2 ? 1 : 2;
    }
  }
  if (n > 1) primes.push_back(n);
  return primes;
}

/// Rising.
std::vector<Integer> divisors(Calculator& calc, const Integer& n) {
  const std::vector<Integer> primes = prime_factors(calc, n);
  std::vector<Integer> found = {1};
  std::size_t newest = 0;
  for (std::size_t i = 0; i < primes.size(); ++i) {
    // A repeated prime multiplies only the divisors that it made last time.
    const std::size_t begin = i > 0 && primes[i] == primes[i - 1] ? newest : 0;
    newest = found.size();
    within_limit(2 * newest - begin, "options");
    for (std::size_t j = begin; j < newest; ++j) {
      calc.poll();
      found.push_back(found[j] * primes[i]);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

class MaundyCake final : public Cake {
 public:
  using Cake::Cake;

  std::vector<Form> options(Calculator& calc, Player player) const override {
    const std::size_t side = side_of(player);
    std::vector<Form> forms;
    for (const Integer& pieces : divisors(calc, number(side))) {
      if (pieces == 1) continue;
      const Form piece = make_form<MaundyCake>(calc, with(side, floor_div(number(side), pieces)));
      forms.push_back(multiple_form(calc, pieces, piece));
    }
    return forms;
  }

  /// Divide both sides by their least primes until one of them is 1. The other's further quotients add up to the value
  /// (Winning Ways, chapter 2).
  Game value(Calculator& calc) const override {
    if (rows() == columns()) return {};
    const std::vector<Integer> lefts = prime_factors(calc, columns());
    const std::vector<Integer> rights = prime_factors(calc, rows());
    const bool left_is_ahead = lefts.size() > rights.size();
    const std::vector<Integer>& primes = left_is_ahead ? lefts : rights;
    Integer sum;
    Integer quotient = 1;
    for (std::size_t i = primes.size(); i > std::min(lefts.size(), rights.size()); --i) {
      calc.poll();
      sum += quotient;
      quotient *= primes[i - 1];
    }
    return make_number(calc, left_is_ahead ? sum : -sum);
  }

  bool value_is_quick() const override { return std::max(rows(), columns()) <= 1 << 24; }
  Diagram diagram() const override { return {Diagram::Cake{rows(), columns()}, "Maundy Cake"}; }
};

Datum cake_call(std::string name, Data arguments) {
  read_integer(arguments[0], 0, "the number of rows", 1);
  read_integer(arguments[1], 1, "the number of columns", 1);
  return call_of(std::move(name), arguments);
}

}  // namespace

Form cutcake(Calculator& calc, Data arguments) { return make_form<Cutcake>(calc, cake_call("cutcake", arguments)); }

Form maundy_cake(Calculator& calc, Data arguments) {
  return make_form<MaundyCake>(calc, cake_call("maundy_cake", arguments));
}

}  // namespace cgt::rules
