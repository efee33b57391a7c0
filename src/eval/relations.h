#pragma once

// How values stand to each other. Each function throws Misuse if they cannot be compared in that way.

#include <optional>

#include "eval/value.h"
#include "syntax/tree.h"

namespace cgt {

/// `among_games` says that the link's chain has a game in it, which makes games of its sets.
bool holds(Calculator& calc, const Value& left, Relation relation, const Value& right, bool among_games = false);

/// By value.
bool equal_values(Calculator& calc, const Value& left, const Value& right);
bool is_member(Calculator& calc, const Value& value, const Value& collection);

/// Of a game, or any number.
Outcome outcome_of(Calculator& calc, const Value& game);
/// Of two games, or two outcomes.
Order order_of(Calculator& calc, const Value& left, const Value& right);

/// Whether the relation is one of order or equality, and so decided by an Order.
bool is_comparison(Relation relation);
bool satisfies(Order order, Relation comparison);
/// `=`, `<`, `>` or `||`.
Relation relation_for(Order order);

}  // namespace cgt
