#pragma once

// Values of short games under normal play. "Options" are always those of the canonical form.

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/engine.h"
#include "game/game.h"
#include "game/rational.h"

namespace cgt {

/// number + ups·↑ + *nimber.
struct NumberUpStar {
  Rational number;
  Integer ups;
  Integer nimber;
};

// Making values.

/// Throws DomainError unless `x` is dyadic.
Game make_number(Calculator& calc, const Rational& x);
Game make_integer(Calculator& calc, std::int64_t n);
/// Throws DomainError if `n` is negative.
Game make_nimber(Calculator& calc, const Integer& n);
Game make_ups(Calculator& calc, const Integer& count);
Game make_number_up_star(Calculator& calc, const NumberUpStar& parts);

/// The value of {left | right}. The options may come in any order, and repeat. Allocates only for a new value.
Game canonical(Calculator& calc, std::span<const Game> left, std::span<const Game> right);

/// {left | right} with one option each.
Game canonical(Calculator& calc, Game left, Game right);

// Arithmetic.

Game add(Calculator& calc, Game g, Game h);
Game negate(Calculator& calc, Game g);
Game subtract(Calculator& calc, Game g, Game h);
Game multiple(Calculator& calc, const Integer& count, Game g);

/// x : y for dyadic numbers, whose sign expansion is that of x followed by that of y.
Rational join_sign_expansions(const Rational& x, const Rational& y);
/// G : H for the canonical form of G.
Game ordinal_sum(Calculator& calc, Game base, Game branch);
/// {left | right} : H, which depends on the values of the base's options and not only on the base's own.
Game ordinal_sum(Calculator& calc, std::span<const Game> left, std::span<const Game> right, Game branch);

// Order.

bool leq(Calculator& calc, Game g, Game h);
Order compare(Calculator& calc, Game g, Game h);
/// `x` need not be dyadic.
Order compare(Calculator& calc, Game g, const Rational& x);
Outcome outcome(Calculator& calc, Game g);

/// A total order that depends on the values alone, for output: by left stop, right stop, then simplicity.
std::strong_ordering listing_order(Calculator& calc, Game g, Game h);
void sort_for_listing(Calculator& calc, std::span<Game> games);

// Looking at a value.

/// In `listing_order`. Throws LimitError past `limits::collection_size`.
std::vector<Game> options(Calculator& calc, Game g, Player player);
Integer option_count(Calculator& calc, Game g, Player player);

Rational left_stop(Calculator& calc, Game g);
Rational right_stop(Calculator& calc, Game g);
Integer birthday(Calculator& calc, Game g);

std::optional<Rational> as_number(Calculator& calc, Game g);
std::optional<Integer> as_nimber(Calculator& calc, Game g);
std::optional<NumberUpStar> as_number_up_star(Calculator& calc, Game g);

bool is_integer(Calculator& calc, Game g);
bool is_nimber(Calculator& calc, Game g);
/// {a | b} with numbers a > b.
bool is_switch(Calculator& calc, Game g);
bool is_hot(Calculator& calc, Game g);
/// Both stops are 0.
bool is_infinitesimal(Calculator& calc, Game g);
/// A number plus an infinitesimal.
bool is_numberish(Calculator& calc, Game g);
bool is_all_small(Calculator& calc, Game g);

/// The games born by day `n`, by birthday and then in `listing_order`. Throws LimitError past day 3.
const std::vector<Game>& born_by_day(Calculator& calc, const Integer& n);

}  // namespace cgt
