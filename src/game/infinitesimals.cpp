#include "game/infinitesimals.h"

#include <algorithm>

#include "base/error.h"
#include "game/recursion.h"

namespace cgt {
namespace {

constexpr Game star = Game::small_nimber(1);

/// ^[n] + * for each n so far.
struct StarredUpSums : std::vector<Game> {};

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

Integer mex(std::span<const Integer> numbers) {
  std::vector<bool> seen(numbers.size() + 1);
  for (const Integer& n : numbers) {
    if (n.sign() >= 0 && n < seen.size()) seen[static_cast<std::size_t>(n.small())] = true;
  }
  return std::find(seen.begin(), seen.end(), false) - seen.begin();
}

}  // namespace cgt
