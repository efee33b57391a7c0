// The products of Norton and of Conway.

#include <bit>

#include "base/error.h"
#include "game/infinitesimals.h"
#include "game/recursion.h"
#include "game/temperature.h"

namespace cgt {
namespace {

/// An integer n gives n copies of U, and any other game {G^L·U + (U + I) | G^R·U - (U + I)} for the incentives I of U.
class NortonProducts {
 public:
  NortonProducts(Calculator& calc, Game unit) : calc_(calc), unit_(unit) {}

  Game of(Game g) {
    return known_.get(calc_, g, [&] {
      if (is_integer(calc_, g)) return multiple(calc_, left_stop(calc_, g).numerator(), unit_);
      if (bonuses_.empty()) {
        for (const Game incentive : incentives(calc_, unit_)) bonuses_.push_back(add(calc_, unit_, incentive));
      }
      OptionFrame frame(calc_.caches());
      for (const Player player : both_players) {
        for (const Game option : unsorted_options(calc_, g, player)) {
          for (const Game bonus : bonuses_) frame.add(add_for(calc_, player, of(option), bonus));
        }
        frame.close(player);
      }
      return canonical(calc_, frame.left(), frame.right());
    });
  }

 private:
  Calculator& calc_;
  Game unit_;
  std::vector<Game> bonuses_;
  Memo<Game> known_;
};

/// Of two numbers below 2^bits, where `bits` is a power of 2. With F = 2^(bits/2), F times a smaller number is their
/// ordinary product, and F times F is F + F/2.
Integer nim_product(Calculator& calc, const Integer& a, const Integer& b, std::size_t bits) {
  if (a <= 1 || b <= 1) return a * b;
  calc.poll();
  const std::size_t half = bits / 2;
  const Integer a_high = a >> half;
  const Integer b_high = b >> half;
  const Integer a_low = a ^ (a_high << half);
  const Integer b_low = b ^ (b_high << half);
  const Integer low = nim_product(calc, a_low, b_low, half);
  const Integer high = nim_product(calc, a_high, b_high, half);
  const Integer mixed = nim_product(calc, a_low ^ a_high, b_low ^ b_high, half);
  return ((mixed ^ low) << half) ^ low ^ nim_product(calc, high, Integer(1) << (half - 1), half);
}

/// The options of G × H are G' × H + G × H' - G' × H': Left's where G' and H' are the same player's.
class ConwayProducts {
 public:
  explicit ConwayProducts(Calculator& calc) : calc_(calc) {}

  Game of(Game g, Game h) {
    if (g.bits() > h.bits()) std::swap(g, h);
    return known_.get(calc_, {g.bits(), h.bits()}, [&] {
      const auto product = by_formula(g, h);
      return product ? *product : by_definition(g, h);
    });
  }

 private:
  std::optional<Game> by_formula(Game g, Game h) {
    if (g.is_number() && h.is_number()) return make_number(calc_, left_stop(calc_, g) * left_stop(calc_, h));
    if (is_integer(calc_, h)) std::swap(g, h);
    if (is_integer(calc_, g)) return multiple(calc_, left_stop(calc_, g).numerator(), h);
    const auto m = as_nimber(calc_, g);
    const auto n = as_nimber(calc_, h);
    if (!m || !n) return std::nullopt;
    return make_nimber(calc_, nim_product(calc_, *m, *n, std::bit_ceil(std::max(*m, *n).bit_length())));
  }

  Game by_definition(Game g, Game h) {
    OptionFrame frame(calc_.caches());
    for (const Player player : both_players) {
      for (const Player in_g : both_players) {
        const std::vector<Game> of_h = unsorted_options(calc_, h, player == Player::left ? in_g : opponent(in_g));
        for (const Game x : unsorted_options(calc_, g, in_g)) {
          for (const Game y : of_h) {
            calc_.poll();
            frame.add(subtract(calc_, add(calc_, of(x, h), of(g, y)), of(x, y)));
          }
        }
      }
      frame.close(player);
    }
    return canonical(calc_, frame.left(), frame.right());
  }

  Calculator& calc_;
  Memo<Game, HandlePair> known_;
};

}  // namespace

Game norton_product(Calculator& calc, Game g, Game unit) {
  if (outcome(calc, unit) != Outcome::L) throw DomainError("the unit of a Norton product must be a positive game", 1);
  return NortonProducts(calc, unit).of(g);
}

Game conway_product(Calculator& calc, Game g, Game h) { return ConwayProducts(calc).of(g, h); }

}  // namespace cgt
