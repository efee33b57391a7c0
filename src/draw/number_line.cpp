// The Simplicity Rule as a picture: a ruler, whose simpler numbers have the taller marks.

#include <algorithm>

#include "draw/pictures.h"

namespace cgt::svg {
namespace {

constexpr double line_length = 340;
constexpr std::size_t label_length = 22;

/// A player's best option, and where it bounds the number.
struct Fence {
  Rational at;
  Game option;
};

std::optional<Fence> fence_of(Calculator& calc, Form game, Player player) {
  std::optional<Fence> best;
  for (const Form form : options(calc, game, player)) {
    const Game option = value_of(calc, form);
    const Rational at = player == Player::left ? right_stop(calc, option) : left_stop(calc, option);
    if (!best || (player == Player::left ? at > best->at : at < best->at)) best = Fence{at, option};
  }
  return best;
}

void draw_marks(Figure& figure, const Rational& low, const Rational& high) {
  // A power of two that goes between 8 and 32 times into the width.
  const Rational width = high - low;
  const auto bits = [](const Integer& n) { return static_cast<std::int64_t>(n.bit_length()); };
  const Rational step = Rational(2).pow(bits(width.numerator()) - bits(width.denominator()) - 4);
  for (Integer k = (low / step).ceil(); k * step <= high; ++k) {
    const double x = line_length * proportion(k * step, low, high);
    const double height = 2.5 + 1.8 * (k.is_zero() ? 4.0 : std::min(4.0, static_cast<double>(k.trailing_zeros())));
    figure.line({x, -height}, {x, 0}, {Ink::muted});
  }
}

}  // namespace

double proportion(const Rational& x, const Rational& low, const Rational& high) {
  constexpr int steps = 1 << 16;
  return ((x - low) / (high - low) * steps).floor().to_double() / steps;
}

Figure number_line(Calculator& calc, Form game, const Rational& value, Style style) {
  const std::optional<Fence> left = fence_of(calc, game, Player::left);
  const std::optional<Fence> right = fence_of(calc, game, Player::right);
  Rational reach = std::max(left ? value - left->at : 0, right ? right->at - value : 0);
  if (reach.is_zero()) reach = 1;
  Rational low = left ? left->at : value - reach;
  Rational high = right ? right->at : value + reach;
  const Rational margin = low == high ? reach : (high - low) / 8;
  low -= margin;
  high += margin;
  const auto x_of = [&](const Rational& x) { return line_length * proportion(x, low, high); };

  Figure figure;
  const double from = left ? x_of(left->at) : 0;
  const double to = right ? x_of(right->at) : line_length;
  figure.rectangle({from, -14}, {to - from, 14}, Ink::shade);
  draw_marks(figure, low, high);
  figure.line({0, 0}, {line_length, 0}, {Ink::muted, 1.5});
  for (const Player player : {Player::left, Player::right}) {
    const bool is_left = player == Player::left;
    const std::optional<Fence>& fence = is_left ? left : right;
    const std::string name = is_left ? "Left" : "Right";
    const double x = is_left ? from : to;
    const Anchor outward = is_left ? Anchor::end : Anchor::start;
    if (!fence) {
      figure.text({x, 32}, name + " has no move", {ink_of(player), is_left ? Anchor::start : Anchor::end, 11});
      continue;
    }
    const double text_x = x + (is_left ? -4 : 4);
    figure.line({x, -14}, {x, 22}, {ink_of(player), 2});
    figure.text({text_x, 16}, short_game_text(calc, fence->option, label_length, style).text,
                {ink_of(player), outward});
    figure.text({text_x, 32}, name, {ink_of(player), outward, 11});
  }
  figure.line({x_of(value), -20}, {x_of(value), 0}, {Ink::text, 2});
  figure.circle({x_of(value), 0}, 4.5, Ink::text);
  figure.text({x_of(value), -32}, short_number_text(value, label_length, style).text, {Ink::text, Anchor::middle, 15});
  return captioned(figure, "the simplest number between the options");
}

}  // namespace cgt::svg
