// Sums of the powers of up, to and from their digits.

#include <algorithm>

#include "base/error.h"
#include "game/infinitesimals.h"

namespace cgt {
namespace {

/// The digit of `unit` in a sum of it and lesser powers of up, which it takes from `rest`. Each power is infinitesimal
/// beside the one before, so that is the nearest multiple.
std::optional<Integer> take_digit(Calculator& calc, Game& rest, Game unit) {
  const Order sign = compare(calc, rest, Game{});
  if (sign == Order::confused) return std::nullopt;
  const Game step = sign == Order::less ? negate(calc, unit) : unit;
  const Integer most = birthday(calc, rest);
  for (Integer count = 0; count <= most; ++count) {
    const Game less = subtract(calc, rest, step);
    if (compare(calc, less, negate(calc, rest)) != sign) return sign == Order::less ? -count : count;
    rest = less;
  }
  return std::nullopt;
}

/// Of a game without the star.
std::optional<std::vector<Integer>> later_digits(Calculator& calc, Game rest) {
  const Integer most = birthday(calc, rest);
  std::vector<Integer> digits;
  while (!rest.is_zero()) {
    const std::optional<Integer> digit =
        digits.size() < most ? take_digit(calc, rest, up_nth(calc, digits.size() + 2)) : std::nullopt;
    if (!digit) return std::nullopt;
    digits.push_back(*digit);
  }
  return digits;
}

}  // namespace

Game uptimal(Calculator& calc, std::string_view text) {
  std::size_t at = 0;
  const auto take = [&](char wanted) { return at < text.size() && text[at] == wanted && ++at != 0; };
  const auto refuse = [&] {
    return DomainError(
        "an uptimal is \"0.\" and then digits, as in \"0.102\", with a minus before it or a star after it if need be",
        0, at < text.size() ? std::optional(at) : std::nullopt);
  };
  const auto next_digit = [&]() -> std::optional<Integer> {
    if (at < text.size() && text[at] >= '0' && text[at] <= '9') return text[at++] - '0';
    if (!take('(')) return std::nullopt;
    const std::size_t begin = at;
    const std::size_t first = at += at < text.size() && text[at] == '-' ? 1 : 0;
    at = std::min(text.find_first_not_of("0123456789", at), text.size());
    if (at == first || !take(')')) throw refuse();
    return Rational::parse(text.substr(begin, at - 1 - begin), 10).numerator();
  };
  const bool negative = take('-');
  const bool has_zero = take('0');
  Game sum;
  std::size_t power = 0;
  if (take('.')) {
    while (const std::optional<Integer> digit = next_digit()) {
      ++power;
      if (!digit->is_zero()) sum = add(calc, sum, multiple(calc, *digit, up_nth(calc, power)));
    }
  }
  if (!has_zero && power == 0) throw refuse();
  if (take('*')) sum = add(calc, sum, Game::small_nimber(1));
  if (at != text.size()) throw refuse();
  return negative ? negate(calc, sum) : sum;
}

std::optional<std::string> uptimal_text(Calculator& calc, Game g) {
  if (!is_all_small(calc, g)) return std::nullopt;
  const std::optional<Rational> weight = as_number(calc, atomic_weight(calc, g));
  if (!weight || !weight->is_integer()) return std::nullopt;
  Game rest = subtract(calc, g, make_ups(calc, weight->numerator()));
  // The later powers are all comparable with 0, and no sum of them outweighs a star.
  const bool has_star = compare(calc, rest, Game{}) == Order::confused;
  if (has_star) rest = add(calc, rest, Game::small_nimber(1));
  std::optional<std::vector<Integer>> digits = later_digits(calc, rest);
  if (!digits) return std::nullopt;
  if (!digits->empty() || weight->sign() != 0) digits->insert(digits->begin(), weight->numerator());

  const auto leading = std::ranges::find_if(*digits, [](const Integer& digit) { return !digit.is_zero(); });
  const bool negative = leading != digits->end() && leading->sign() < 0;
  std::string text = digits->empty() ? "0" : negative ? "-0." : "0.";
  for (const Integer& digit : *digits) {
    const std::string figures = (negative ? -digit : digit).to_string();
    text += figures.size() == 1 ? figures : "(" + figures + ")";
  }
  return has_star ? text + "*" : text;
}

}  // namespace cgt
