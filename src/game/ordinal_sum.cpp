#include <algorithm>

#include "base/error.h"
#include "game/recursion.h"
#include "game/store.h"

namespace cgt {
namespace {

/// G : H = {G^L, G : H^L | G^R, G : H^R}, for one base.
class OrdinalSums {
 public:
  OrdinalSums(Calculator& calc, std::vector<Game> left, std::vector<Game> right)
      : calc_(calc), base_{std::move(left), std::move(right)} {}

  Game with(Game branch) {
    return known_.get(calc_, branch, [&] {
      OptionFrame frame(calc_.caches());
      for (const Player player : both_players) {
        for (const Game option : base_[static_cast<int>(player)]) frame.add(option);
        for (const Game option : unsorted_options(calc_, branch, player)) frame.add(with(option));
        frame.close(player);
      }
      return canonical(calc_, frame.left(), frame.right());
    });
  }

 private:
  Calculator& calc_;
  std::vector<Game> base_[2];
  Memo<Game> known_;
};

std::optional<Game> by_formula(Calculator& calc, Game base, Game branch) {
  if (base.is_zero()) return branch;
  if (branch.is_zero()) return base;
  Store& store = calc.store();
  // For a number y and an all-small U, y + U is y : U, and the ordinal sum is associative.
  if (base.is_number() && store.is_all_small(branch.shape)) {
    return Game{store.offsets.encode(join_sign_expansions(left_stop(calc, base), left_stop(calc, branch))),
                branch.shape};
  }
  const auto m = as_nimber(calc, base);
  const auto n = as_nimber(calc, branch);
  return m && n ? std::optional(make_nimber(calc, *m + *n)) : std::nullopt;
}

}  // namespace

Rational join_sign_expansions(const Rational& x, const Rational& y) {
  if (y.is_zero() || (x.is_integer() && x.sign() != -y.sign())) return x + y;
  // Each of y's first `run` signs halves the step, and what follows them takes `back` of the last step back.
  const Integer run = abs(y).ceil();
  const Rational back = run - abs(y);
  const Rational distance = (1 - (1 + back) * Rational(2).pow(-run)) / x.denominator();
  return y.sign() > 0 ? x + distance : x - distance;
}

Game ordinal_sum(Calculator& calc, Game base, Game branch) {
  if (const auto sum = by_formula(calc, base, branch)) return *sum;
  return OrdinalSums(calc, unsorted_options(calc, base, Player::left), unsorted_options(calc, base, Player::right))
      .with(branch);
}

Game ordinal_sum(Calculator& calc, std::span<const Game> left, std::span<const Game> right, Game branch) {
  const Game base = canonical(calc, left, right);
  if (branch.is_zero()) return base;
  // Dominated options make no difference to an ordinal sum. Reversible ones do.
  std::vector<Game> best[] = {{left.begin(), left.end()}, {right.begin(), right.end()}};
  bool is_canonical = true;
  for (const Player player : both_players) {
    std::vector<Game>& given = best[static_cast<int>(player)];
    keep_best(calc, given, player);
    is_canonical = is_canonical && std::ranges::is_permutation(given, unsorted_options(calc, base, player));
  }
  if (is_canonical) return ordinal_sum(calc, base, branch);
  return OrdinalSums(calc, std::move(best[0]), std::move(best[1])).with(branch);
}

}  // namespace cgt
