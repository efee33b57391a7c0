#include "game/temperature.h"

#include "base/error.h"
#include "eval/builtins/builtin.h"

namespace cgt {
namespace {

template <Wall Thermograph::*Side>
Value wall_at(Call& call) {
  const Game game = call.game(0);
  const Rational tax = call.number(1);
  if (tax < -1) throw DomainError("a thermograph starts at a temperature of -1", 1);
  return Value::of_number((thermograph(call.calc(), game).*Side).at(tax));
}

}  // namespace

std::vector<Builtin> temperature_builtins() {
  return {
      {"left_stop", "left_stop(G)", "The number that best play reaches when Left starts.", "left_stop({3 | 1}) = 3", 1,
       1, [](Call& call) { return Value::of_number(left_stop(call.calc(), call.game(0))); }},
      {"right_stop", "right_stop(G)", "The number that best play reaches when Right starts.", "right_stop({3 | 1}) = 1",
       1, 1, [](Call& call) { return Value::of_number(right_stop(call.calc(), call.game(0))); }},
      {"mean", "mean(G)", "The number that each of many copies of G is worth on average.", "mean({2 | 1 || -1}) = 1/4",
       1, 1, [](Call& call) { return Value::of_number(mean(call.calc(), call.game(0))); }},
      {"temperature", "temperature(G)",
       "The tax at which moving in G stops being urgent: -1 for an integer, -1/2^k for an odd multiple of 1/2^k.",
       "temperature({2 | -1}) = 3/2", 1, 1,
       [](Call& call) { return Value::of_number(temperature(call.calc(), call.game(0))); }},
      {"left_wall", "left_wall(G, t)",
       "The left wall of the thermograph at a temperature t of at least -1: from 0 up, the left stop of G cooled by t.",
       "left_wall({3 | 1}, 1/2) = 5/2", 2, 2, wall_at<&Thermograph::left>},
      {"right_wall", "right_wall(G, t)", "The right wall of the thermograph at that temperature.",
       "right_wall({3 | 1}, 7) = 2", 2, 2, wall_at<&Thermograph::right>},
      {"cool", "cool(G, t)", "G with a tax of t on every move, for t > -1; past its temperature, its mean.",
       "cool({3 | 1}, 1/2) = {5/2 | 3/2}", 2, 2,
       [](Call& call) {
         const Game g = call.game(0);
         return call.result(cool(call.calc(), g, call.dyadic(1)));
       }},
      {"freeze", "freeze(G)", "G cooled by its own temperature; a number is itself.", "freeze({3 | 1}) = 2*", 1, 1,
       [](Call& call) { return call.result(freeze(call.calc(), call.game(0))); }},
      {"heat", "heat(G, t)", "G with a bonus of t for every move, until a number is reached.", "heat(*, 1) = +-1", 2, 2,
       [](Call& call) {
         const Game g = call.game(0);
         return call.result(heat(call.calc(), g, call.game(1)));
       }},
      {"overheat", "overheat(G, s, t)",
       "G with a bonus of t for every move, until an integer n is reached, which is n·s.",
       "overheat(1/2, 1, 1) = {1 | 0}", 3, 3,
       [](Call& call) {
         const Game g = call.game(0);
         const Game s = call.game(1);
         return call.result(overheat(call.calc(), g, s, call.game(2)));
       }},
      {"reduced", "reduced(G)", "The reduced canonical form: the simplest game that is infinitesimally close to G.",
       "reduced({1^ | -1*}) = +-1", 1, 1, [](Call& call) { return call.result(reduced(call.calc(), call.game(0))); }},
      {"incentives", "incentives(G)", "The set of the maximal gains that either player can make by a move in G.",
       "incentives({3 | 1}) = {{2 | 0}}", 1, 1,
       [](Call& call) { return call.set_of(incentives(call.calc(), call.game(0))); }},
      {"left_incentives", "left_incentives(G)", "The set of the maximal differences of a Left option and G.",
       "left_incentives(1/2) = {-1/2}", 1, 1,
       [](Call& call) { return call.set_of(incentives(call.calc(), call.game(0), Player::left)); }},
      {"right_incentives", "right_incentives(G)", "The set of the maximal differences of G and a Right option.",
       "right_incentives(^) = {^*}", 1, 1,
       [](Call& call) { return call.set_of(incentives(call.calc(), call.game(0), Player::right)); }},
  };
}

}  // namespace cgt
