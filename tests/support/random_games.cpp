#include "support/random_games.h"

#include <rapidcheck.h>

namespace cgt {
namespace {

template <typename Make>
auto some(int least, int most, const Make& make) {
  std::vector<decltype(make())> members;
  for (int count = pick(least, most); count > 0; --count) members.push_back(make());
  return members;
}

template <typename Make>
Game game_with_options(Calculator& calc, const Make& make) {
  const std::vector<Game> left = some(1, 2, make);
  return canonical(calc, left, some(1, 2, make));
}

}  // namespace

int pick(int low, int high) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1)); }

Game random_literal(Calculator& calc) {
  NumberUpStar parts;
  if (pick(0, 1) == 1) {
    const int numerator = pick(-3, 3);
    parts.number = Rational::dyadic(numerator, pick(0, 2));
  }
  if (pick(0, 2) == 2) parts.ups = pick(0, 3) == 3 ? pick(-5, 5) : pick(-1, 1);
  if (pick(0, 1) == 1) parts.nimber = pick(0, 3) == 3 ? pick(2, 5) : 1;
  return make_number_up_star(calc, parts);
}

Form random_form(Calculator& calc, int depth) {
  if (depth == 0 || pick(0, 5) == 0) return plain_form(calc, random_literal(calc));
  const auto part = [&] { return random_form(calc, depth - 1); };
  switch (pick(0, 9)) {
    case 6:
      return sum_form(calc, some(2, 2, part));
    case 7:
      return multiple_form(calc, pick(0, 2) == 2 ? 2 : -1, part());
    case 8: {
      const Form base = part();
      return ordinal_sum_form(calc, base, part());
    }
    case 9:
      return plain_form(calc, value_of(calc, part()));
    default: {
      const std::vector<Form> left = some(pick(0, 1), 3, part);
      return braces_form(calc, left, some(pick(0, 1), 3, part));
    }
  }
}

Game random_game(Calculator& calc, int depth) {
  const int kind = pick(0, 2);
  if (kind == 0) return value_of(calc, random_form(calc, depth));
  return kind == 1 ? random_hot(calc, depth) : random_all_small(calc, depth);
}

Game random_all_small(Calculator& calc, int depth) {
  if (depth > 0 && pick(0, 4) != 0) return game_with_options(calc, [&] { return random_all_small(calc, depth - 1); });
  const Game literal = random_literal(calc);
  return subtract(calc, literal, make_number(calc, left_stop(calc, literal)));
}

Game random_hot(Calculator& calc, int depth) {
  if (depth == 0 || pick(0, 4) == 0) return random_literal(calc);
  const auto side = [&](int sign) {
    return some(1, 2, [&] {
      const Game shift = make_number(calc, Rational::dyadic(sign * pick(0, 4), 1));
      return add(calc, random_hot(calc, depth - 1), shift);
    });
  };
  const std::vector<Game> left = side(1);
  return canonical(calc, left, side(-1));
}

}  // namespace cgt
