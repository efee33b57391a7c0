#pragma once

// The working that a person would do by hand. A note gives a line of it, and a lesson all of it.

#include <optional>
#include <string>
#include <vector>

#include "eval/value.h"
#include "explain/methods/computation.h"
#include "game/form.h"
#include "rules/periodicity.h"

namespace cgt {

/// The sizes of the heaps, if the form is a Nim position or a sum of those and of nimbers, and they are few.
std::optional<std::vector<Integer>> heaps_of(Calculator& calc, Form g);
/// Each in base 2 at one width, and last their nim-sum. Nothing if they are too long to read.
std::optional<std::vector<std::string>> binary_rows(const std::vector<Integer>& numbers);

/// "BBRB", from the ground up, if the form is a short blue-red Hackenbush stalk.
std::optional<std::string> stalk_edges(Calculator& calc, Form g);
/// What each edge counts by Berlekamp's rule.
std::vector<Rational> stalk_terms(std::string_view edges);
/// The same as text: "1 + 1 - 1/2 + 1/4".
std::string stalk_sum(std::string_view edges);

/// The option of a game that is no number at which the player gets the best stop.
Game option_for_stop(Calculator& calc, Game g, Player player);
Rational stop_of(Calculator& calc, Game g, Player first);

/// The numbers that the Simplicity Rule passes on its way from 0 to `x`, one a day. Empty if they are many.
std::vector<Rational> ancestors_of(const Rational& x);

/// {w(G^L) - 2 | w(G^R) + 2} for an all-small game, where w is the atomic weight.
Form weight_braces(Calculator& calc, Game g);
/// A nimber that no follower of the game equals.
Game remote_star(Calculator& calc, Game g);

/// The Grundy values of the heap game in a call of `period` or `preperiod`.
struct HeapSequence {
  HeapSequence(Calculator& calc, const Computation& call);
  /// "0, 1, 2", for `count` heaps from `first` on; it ends in "..." if they are many.
  std::string values(Calculator& calc, std::size_t first, std::size_t count) const;

  std::string_view ruleset;  ///< "octal" or "subtraction".
  Datum rules;
  Periodicity periodicity;
};

}  // namespace cgt
