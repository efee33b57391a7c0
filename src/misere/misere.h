#pragma once

// Misère play, in which a player who has no move wins.
//
// A game is an ordinary Form, of which only the moves count: no value of normal play is used here. To add two games,
// use `sum_form`. Each Calculator keeps its own tables, so threads share nothing but forms.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/form.h"

namespace cgt::misere {

/// G >= H in a universe if, for each X in it, the outcome of G + X is at least that of H + X.
enum class Universe : std::uint8_t {
  impartial,
  /// All games.
  partizan,
  /// Both players can move, or neither, in every follower.
  dicot,
  /// A player who has no move never gets one again.
  dead_ending,
};

/// As in the language: "dead_ending".
std::string_view name_of(Universe universe);

// Any game.

Outcome outcome(Calculator& calc, Form g);
/// Nothing if the player, moving first, loses, or wins by having no move.
std::optional<Form> winning_move(Calculator& calc, Form g, Player player);

bool is_in(Calculator& calc, Form g, Universe universe);
/// A follower whose own moves keep `g` out of the universe. Nothing if it is in.
std::optional<Form> offending_follower(Calculator& calc, Form g, Universe universe);

// Games in a universe. Each function requires `is_in` of its games.

/// Impartial games are equal or confused.
Order compare(Calculator& calc, Form g, Form h, Universe universe);
/// The simplest form, as braces, in which a subgame is plain if that has the same moves. Equal games give equal
/// handles.
Form canonical(Calculator& calc, Form g, Universe universe);
/// The height of the simplest form.
std::uint32_t birthday(Calculator& calc, Form g, Universe universe);
/// An X in the universe for which the outcome of G + X is not at least that of H + X. Nothing just if G >= H.
std::optional<Form> distinguishing_game(Calculator& calc, Form g, Form h, Universe universe);

// Impartial games.

/// The misère nim value: the size of the nim-heap that makes a P-position with it.
std::uint32_t nim_value(Calculator& calc, Form g);
/// The simplest form of the game in which * replaces 0 throughout that of `g`. Their sum is a P-position.
Form mate(Calculator& calc, Form g);

/// How far a game behaves as a position of Nim does (Winning Ways, chapter 13).
enum class Tameness : std::uint8_t { nim_heap, tame, generally_tame, restive, generally_restive, restless, wild };

struct Genus {
  /// The nim value under normal play.
  std::uint32_t base = 0;
  /// The misère nim values of G, G + *2, G + *2 + *2, ..., of which the last two repeat for ever.
  std::vector<std::uint32_t> digits;
  Tameness tameness = Tameness::wild;

  /// "3" for a nim-heap, "2^2" if the first digit says all, and otherwise "4^146" or "8^(8,10)".
  std::string to_string() const;
};

Genus genus(Calculator& calc, Form g);

}  // namespace cgt::misere
