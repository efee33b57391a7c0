#include "base/error.h"
#include "game/infinitesimals.h"
#include "game/nimber_order.h"
#include "game/recursion.h"

namespace cgt {
namespace {

struct AtomicWeights : Memo<Game> {};

/// The greatest integer that is less than or confused with each game.
Integer greatest_integer_not_above(Calculator& calc, const std::vector<Game>& games) {
  std::optional<Integer> least;
  for (const Game g : games) {
    Integer n = left_stop(calc, g).floor();
    if (leq(calc, g, make_number(calc, n))) --n;
    if (!least || n < *least) least = n;
  }
  return *least;
}

/// The calculus of Winning Ways: {w(G^L) - 2 | w(G^R) + 2}, unless that is an integer, when a remote star decides.
Game weigh(Calculator& calc, Game g) {
  if (const auto parts = as_number_up_star(calc, g)) return make_number(calc, parts->ups);
  return calc.slot<AtomicWeights>().get(calc, g, [&] {
    std::vector<Game> sides[2];
    for (const Player player : both_players) {
      for (const Game option : unsorted_options(calc, g, player)) {
        sides[static_cast<int>(player)].push_back(add_for(calc, player, weigh(calc, option), make_integer(calc, -2)));
      }
    }
    const Game usual = canonical(calc, sides[0], sides[1]);
    if (!is_integer(calc, usual)) return usual;
    const NimberOrder& order = nimber_order(calc, g.shape);
    if (order.at_least.complemented) return make_number(calc, greatest_integer_not_above(calc, sides[1]));
    if (!order.at_most.complemented) return Game{};
    for (Game& weight : sides[0]) weight = negate(calc, weight);
    return make_number(calc, -greatest_integer_not_above(calc, sides[0]));
  });
}

/// Beside an all-small game, a positive number decides the play just as enough ups do. So this all-small game stands in
/// for `g`, with `ups` wherever Left has won.
Game all_small_stand_in(Calculator& calc, Game g, Game ups, Memo<Game>& known) {
  if (right_stop(calc, g).sign() > 0) return ups;
  if (left_stop(calc, g).sign() < 0) return negate(calc, ups);
  if (is_all_small(calc, g)) return g;
  return known.get(calc, g, [&] {
    return map_options(calc, g, [&](Game option, Player) { return all_small_stand_in(calc, option, ups, known); });
  });
}

std::optional<Game> weight_if_atomic(Calculator& calc, Game g) {
  if (is_all_small(calc, g)) return weigh(calc, g);
  if (!is_infinitesimal(calc, g)) return std::nullopt;
  Memo<Game> known;
  const Game weight = weigh(calc, all_small_stand_in(calc, g, make_ups(calc, 4 * birthday(calc, g) + 8), known));
  // Two games are alike beside a remote star just when their difference lies between down and up plus that star.
  const Game error = subtract(calc, g, norton_product(calc, weight, make_ups(calc, 1)));
  const Integer remote = birthday(calc, error) + 4;
  const bool is_close = leq(calc, make_number_up_star(calc, {0, -1, remote}), error) &&
                        leq(calc, error, make_number_up_star(calc, {0, 1, remote}));
  return is_close ? std::optional(weight) : std::nullopt;
}

}  // namespace

bool is_atomic(Calculator& calc, Game g) { return weight_if_atomic(calc, g).has_value(); }

Game atomic_weight(Calculator& calc, Game g) {
  if (const std::optional<Game> weight = weight_if_atomic(calc, g)) return *weight;
  throw DomainError(is_infinitesimal(calc, g)
                        ? "this game has no atomic weight: beside a remote star, it is like no multiple of up"
                        : "only an infinitesimal can have an atomic weight, and this game's stops are not both 0",
                    0);
}

}  // namespace cgt
