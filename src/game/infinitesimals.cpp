#include "game/infinitesimals.h"

#include <algorithm>

#include "base/error.h"
#include "game/nimber_order.h"
#include "game/recursion.h"

namespace cgt {
namespace {

constexpr Game star = Game::small_nimber(1);

/// ^[n] + * for each n so far.
struct StarredUpSums : std::vector<Game> {};

struct AtomicWeights : Memo<Game> {};

/// ^[n] + * is * : n, which is {0, * : (n-1) | 0}.
Game starred_up_sum(Calculator& calc, const Integer& n) {
  if (n > limits::collection_size) throw LimitError("this game would have more than 10,000,000 followers");
  auto& known = calc.slot<StarredUpSums>();
  if (known.empty()) known.push_back(star);
  while (known.size() <= n) {
    const Game left[] = {Game{}, known.back()};
    known.push_back(canonical(calc, left, std::span(left, 1)));
  }
  return known[static_cast<std::size_t>(n.small())];
}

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

}  // namespace

Game tiny(Calculator& calc, Game g) { return canonical(calc, Game{}, canonical(calc, Game{}, negate(calc, g))); }

Game miny(Calculator& calc, Game g) { return canonical(calc, canonical(calc, g, Game{}), Game{}); }

Game up_nth(Calculator& calc, const Integer& n) {
  if (n < 1) throw DomainError("the powers of up are counted from 1");
  return canonical(calc, Game{}, negate(calc, starred_up_sum(calc, n - 1)));
}

Game up_sum(Calculator& calc, const Integer& n) {
  if (n.sign() < 0) throw DomainError("a sum of the powers of up has 0 terms or more");
  return add(calc, starred_up_sum(calc, n), star);
}

Game uptimal(Calculator& calc, std::string_view text) {
  std::size_t at = 0;
  const auto take = [&](char wanted) { return at < text.size() && text[at] == wanted && ++at != 0; };
  const auto refuse = [&] {
    return DomainError(
        "an uptimal is \"0.\" and then digits, as in \"0.102\", with a minus before it or a star after it if need be",
        0, at < text.size() ? std::optional(at) : std::nullopt);
  };
  const bool negative = take('-');
  const bool has_zero = take('0');
  const bool has_point = take('.');
  Game sum;
  const std::size_t first = at;
  for (; has_point && at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) {
    if (text[at] != '0') sum = add(calc, sum, multiple(calc, text[at] - '0', up_nth(calc, at - first + 1)));
  }
  if (!has_zero && at == first) throw refuse();
  if (take('*')) sum = add(calc, sum, star);
  if (at != text.size()) throw refuse();
  return negative ? negate(calc, sum) : sum;
}

Game atomic_weight(Calculator& calc, Game g) {
  if (!is_all_small(calc, g)) {
    throw DomainError("only an all-small game has an atomic weight: in each follower, both players can move or neither",
                      0);
  }
  return weigh(calc, g);
}

Integer mex(std::span<const Integer> numbers) {
  std::vector<bool> seen(numbers.size() + 1);
  for (const Integer& n : numbers) {
    if (n.sign() >= 0 && n < seen.size()) seen[static_cast<std::size_t>(n.small())] = true;
  }
  return std::find(seen.begin(), seen.end(), false) - seen.begin();
}

}  // namespace cgt
