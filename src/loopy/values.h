#pragma once

// Values of loopy games, in which endless play is a draw. G - G need not be 0, so nothing is compared by subtraction.

#include <optional>
#include <span>
#include <vector>

#include "game/integer.h"
#include "loopy/graph.h"
#include "loopy/order.h"

namespace cgt::loopy {

/// A game is known by its two sides. Those of a stopper are both itself. Where all the sides are stoppers, equal values
/// have equal handles; otherwise use `compare`.
struct Value {
  Vertex onside;
  Vertex offside;

  static constexpr Value of(Vertex stopper) { return {stopper, stopper}; }
  constexpr Vertex side(Side which) const { return which == Side::on ? onside : offside; }
  constexpr std::uint64_t bits() const { return pair_key(onside, offside); }
  bool operator==(const Value&) const = default;
};

// Making values.

Value value_of(Calculator& calc, Game g);
/// The value of each vertex of any graph. An exit with handle i stands for `exits[i]`.
std::vector<Value> values_of(Calculator& calc, const Graph& graph, std::span<const Value> exits);

/// {0 | pass}, {pass | *} and {pass | pass}.
Vertex over(Calculator& calc);
Vertex upon(Calculator& calc);
inline constexpr Value dud{on, off};

// Arithmetic.

Value negate(Calculator& calc, Value g);
Value add(Calculator& calc, Value g, Value h);
Value multiple(Calculator& calc, const Integer& count, Value g);
/// {left | right} : H.
Value ordinal_sum(Calculator& calc, std::span<const Value> left, std::span<const Value> right, Value branch);

/// The onside of a sum of onsides, and the offside of a sum of offsides. A sum of stoppers need not have stopper sides.
Vertex upsum(Calculator& calc, Vertex g, Vertex h);
Vertex downsum(Calculator& calc, Vertex g, Vertex h);

// Order.

Order compare(Calculator& calc, Value g, Value h);

/// How a play ends, as Left likes it.
enum class Result : std::uint8_t { right_wins, draw, left_wins };

constexpr Result win_for(Player player) { return player == Player::left ? Result::left_wins : Result::right_wins; }

/// One of the nine outcomes. They are ordered by both results.
struct Outcome {
  Result left_starts = Result::draw;
  Result right_starts = Result::draw;

  constexpr Result if_starting(Player player) const { return player == Player::left ? left_starts : right_starts; }
  bool operator==(const Outcome&) const = default;
};

Outcome outcome(Calculator& calc, Value g);

// Looking at a value.

std::optional<Game> as_short(Calculator& calc, Value g);
/// Both sides as stoppers, where a longer search than arithmetic makes can find them.
Value with_stopper_sides(Calculator& calc, Value g);
/// The stopper that it equals, if `with_stopper_sides` finds one.
std::optional<Vertex> as_stopper(Calculator& calc, Value g);

// Invariants of stoppers. Each throws DomainError, with the reason, where it is not defined.

/// The upsum of G and -G.
Vertex degree(Calculator& calc, Vertex g);
Vertex variety(Calculator& calc, Vertex g);
/// A number, `on`, `off`, or a number plus `over` or `under`.
Vertex stop(Calculator& calc, Vertex g, Player first);

}  // namespace cgt::loopy
