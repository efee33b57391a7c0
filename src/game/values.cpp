#include "game/values.h"

#include <algorithm>

#include "base/error.h"
#include "base/platform/compiler.h"
#include "game/recursion.h"
#include "game/store.h"

namespace cgt {
namespace {

struct Birthdays : Memo<Integer> {};

std::optional<Rational> option_of_number(const Rational& x, Player player) {
  const int direction = player == Player::left ? -1 : 1;
  if (x.is_integer() && x.sign() != -direction) return std::nullopt;
  return x + Rational::dyadic(direction, x.exponent());
}

Integer birthday_of(const UpStar& parts) {
  if (parts.ups.is_zero()) return parts.nimber;
  // Each up but the last takes a day and adds a star. Then ↑* is {0, * | 0}, and any other ↑ + *m is {0 | *m + *}.
  const Integer last = parts.ups.is_odd() ? parts.nimber ^ 1 : parts.nimber;
  return abs(parts.ups) + std::max<Integer>(last, 1);
}

}  // namespace

Game make_number(Calculator& calc, const Rational& x) {
  if (!x.is_dyadic()) throw DomainError("only a fraction whose denominator is a power of 2 is a short game");
  return {calc.store().offsets.encode(x), 0};
}

Game make_integer(Calculator& calc, std::int64_t n) {
  std::int32_t code = 0;
  if (platform::checked_multiply(n, Offsets::one, code)) return {static_cast<Offset>(code), 0};
  return {calc.store().offsets.encode(n), 0};
}

Game make_nimber(Calculator& calc, const Integer& n) { return make_number_up_star(calc, {0, 0, n}); }

Game make_ups(Calculator& calc, const Integer& count) { return {0, calc.store().encode({count, 0})}; }

Game make_number_up_star(Calculator& calc, const NumberUpStar& parts) {
  if (parts.nimber.sign() < 0) throw DomainError("a nimber *n needs a whole number n that is 0 or more");
  return {make_number(calc, parts.number).offset, calc.store().encode({parts.ups, parts.nimber})};
}

std::vector<Game> unsorted_options(Calculator& calc, Game g, Player player) {
  std::vector<Game> result;
  if (g.is_number()) {
    if (const auto option = option_of_number(left_stop(calc, g), player)) result.push_back(make_number(calc, *option));
    return result;
  }
  Store& store = calc.store();
  if (g.shape <= limits::collection_size) calc.budget().reserve(2 * sizeof(Game) * g.shape);
  const ShapeOptions relative(store, g.shape, player);
  result.reserve(relative.size());
  for (const Game option : relative) result.push_back(store.translate(option, g.offset));
  return result;
}

void keep_best(Calculator& calc, std::vector<Game>& games, Player player) {
  const auto no_better = [&](Game g, Game h) { return player == Player::left ? leq(calc, g, h) : leq(calc, h, g); };
  std::vector<Game> best;
  for (const Game g : games) {
    calc.poll();
    if (std::any_of(best.begin(), best.end(), [&](Game kept) { return no_better(g, kept); })) continue;
    std::erase_if(best, [&](Game kept) { return no_better(kept, g); });
    best.push_back(g);
  }
  games = std::move(best);
}

Integer option_count(Calculator& calc, Game g, Player player) {
  if (g.is_number()) return option_of_number(left_stop(calc, g), player) ? 1 : 0;
  Store& store = calc.store();
  return store.is_nimber(g.shape) ? store.decode(g.shape).nimber : ShapeOptions(store, g.shape, player).size();
}

Rational left_stop(Calculator& calc, Game g) { return calc.store().offsets.decode(g.offset); }

Rational right_stop(Calculator& calc, Game g) { return calc.store().offsets.decode(calc.store().right_stop(g)); }

Integer birthday(Calculator& calc, Game g) {
  if (!shapes::is_node(g.shape)) return birthday(left_stop(calc, g)) + birthday_of(calc.store().decode(g.shape));
  return calc.slot<Birthdays>().get(calc, g, [&] {
    Integer latest;
    for (const Player player : both_players) {
      for (const Game option : unsorted_options(calc, g, player)) latest = std::max(latest, birthday(calc, option));
    }
    return latest + 1;
  });
}

std::optional<Rational> as_number(Calculator& calc, Game g) {
  return g.is_number() ? std::optional(left_stop(calc, g)) : std::nullopt;
}

std::optional<Integer> as_nimber(Calculator& calc, Game g) {
  return is_nimber(calc, g) ? std::optional(calc.store().decode(g.shape).nimber) : std::nullopt;
}

std::optional<NumberUpStar> as_number_up_star(Calculator& calc, Game g) {
  if (shapes::is_node(g.shape)) return std::nullopt;
  UpStar parts = calc.store().decode(g.shape);
  return NumberUpStar{left_stop(calc, g), std::move(parts.ups), std::move(parts.nimber)};
}

bool is_integer(Calculator& calc, Game g) { return g.is_number() && calc.store().offsets.is_integer(g.offset); }

bool is_nimber(Calculator& calc, Game g) { return g.offset == 0 && calc.store().is_nimber(g.shape); }

bool is_switch(Calculator& calc, Game g) {
  if (!is_hot(calc, g)) return false;
  const Node& node = calc.store().node(g.shape);
  return node.left().size() == 1 && node.right().size() == 1 && node.left()[0].is_number() &&
         node.right()[0].is_number();
}

bool is_hot(Calculator& calc, Game g) { return calc.store().is_hot(g.shape); }

bool is_infinitesimal(Calculator& calc, Game g) { return g.offset == 0 && !is_hot(calc, g); }

bool is_numberish(Calculator& calc, Game g) { return !is_hot(calc, g); }

bool is_all_small(Calculator& calc, Game g) { return g.offset == 0 && calc.store().is_all_small(g.shape); }

}  // namespace cgt
