// The degree, the variety and the stops of a stopper.

#include "base/error.h"
#include "game/recursion.h"
#include "loopy/stoppers.h"
#include "loopy/survival.h"
#include "loopy/values.h"

namespace cgt::loopy {
namespace {

struct KnownStops : Memo<Vertex, HandlePair> {};

/// `on`, `off`, or a number plus `over` or `under`: one player passes, and the other has at most a move to a number.
bool is_pseudonumber(Calculator& calc, Vertex g) {
  for (const Player passer : players) {
    const auto own = options(calc, g, passer);
    const auto others = options(calc, g, opponent(passer));
    if (own.size() != 1 || own[0] != g) continue;
    if (others.empty() || (others.size() == 1 && is_number(calc, others[0]))) return true;
  }
  return false;
}

Vertex stopper_side(Calculator& calc, Side side, Vertex g, const char* fault) {
  const Vertex found = with_stopper_sides(calc, Value::of(g)).side(side);
  if (!is_stopper(calc, found)) throw DomainError(fault, 0);
  return found;
}

}  // namespace

Vertex degree(Calculator& calc, Vertex g) {
  return stopper_side(calc, Side::on, upsum(calc, g, negative(calc, g)),
                      "this game has no degree, as the onside of G - G is not a stopper");
}

Vertex variety(Calculator& calc, Vertex g) {
  const Vertex d = degree(calc, g);
  if (compare(calc, add(calc, Value::of(d), Value::of(d)), Value::of(d)) != Order::equal) {
    throw DomainError("this game has no variety, as its degree d does not satisfy d + d = d", 0);
  }
  const auto sum = [&](Side side, Vertex a, Vertex b) {
    return stopper_side(calc, side, side == Side::on ? upsum(calc, a, b) : downsum(calc, a, b),
                        "this game has no variety, as a sum that defines it has a side that is not a stopper");
  };
  const Vertex minus_g = negative(calc, g);
  const Vertex lower = sum(Side::off, g, sum(Side::on, minus_g, d));
  if (lower != sum(Side::on, g, sum(Side::off, minus_g, negative(calc, d)))) {
    throw DomainError(
        "this game has no variety: with d its degree, downsum(G, upsum(-G, d)) and upsum(G, downsum(-G, -d)) differ",
        0);
  }
  return lower;
}

Vertex stop(Calculator& calc, Vertex g, Player first) {
  const bool left = first == Player::left;
  if (const std::optional<Game> value = as_short(calc, g)) {
    return vertex_of(calc, make_number(calc, left ? left_stop(calc, *value) : right_stop(calc, *value)));
  }
  if (is_pseudonumber(calc, g)) return g;
  return calc.slot<KnownStops>().get(calc, {g.id, left ? 0U : 1U}, [&] {
    Vertex best = left ? off : on;
    for (const Vertex option : options(calc, g, first)) {
      const Vertex reached = stop(calc, option, opponent(first));
      if (left ? survives(calc, reached, best) : survives(calc, best, reached)) best = reached;
    }
    return best;
  });
}

}  // namespace cgt::loopy
