#pragma once

// The values that have a shorter notation than braces.

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "game/values.h"

namespace cgt {

/// But for the first two kinds, the game is its left stop plus the thing named, which favours `player`.
struct Shorthand {
  enum class Kind : std::uint8_t { none, plus_minus, number_up_star, up_nth, up_sum, tiny };

  Kind kind = Kind::none;
  Player player = Player::left;
  std::size_t n = 0;  ///< Of ^<n> or ^[n].
  bool star = false;  ///< Whether * is added to that.
  Game subscript = {};
};

/// Recognises them by their canonical forms, and remembers the answers.
class Shorthands {
 public:
  explicit Shorthands(Calculator& calc) : calc_(calc) {}

  Shorthand of(Game g);

 private:
  Shorthand find(Game g);
  std::optional<Game> only_option(Game g, Player player);
  std::optional<Game> option_beside_zero(Game g, Player player);
  std::size_t up_sum_length(Game g, Player player, bool star);
  std::optional<Shorthand> as_uptimal(Game g, Player player);
  std::optional<Shorthand> as_tiny(Game g, Player player);

  Calculator& calc_;
  std::unordered_map<Game, Shorthand, Game::Hash> known_;
  std::unordered_set<Game, Game::Hash> not_up_sums_[2][2];  ///< By player and star.
};

}  // namespace cgt
