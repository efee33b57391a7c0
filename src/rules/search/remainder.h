#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "rules/solver/rules.h"
#include "rules/solver/walls.h"

namespace cgt::rules {

/// What a search needs to know of a value: that of a solved part, or the sum of the small ones.
struct Remainder {
  Game value;
  /// Its bounds are the nearest integers that it is comparable with.
  Estimate estimate;
  int left_stop_sign = 0;
  bool has_options = false;  ///< Whether the next has been filled in.
  std::vector<Game> left_options;

  Digest digest;
  bool is_all_small = false;

  // Remainders fills these in when they are first asked for.
  Remainder* negative = nullptr;
  std::vector<Remainder*> left_moves;
  std::optional<Walls> walls;
  std::optional<Game> atomic_weight;
  std::optional<bool> is_simple;
};

/// One thread's memory of them. References stay valid until `trim`.
class Remainders {
 public:
  Remainder& of(Calculator& calc, Game value);
  const std::vector<Game>& left_options(Calculator& calc, Remainder& remainder);
  const std::vector<Remainder*>& left_moves(Calculator& calc, Remainder& remainder);
  void trim();

  Remainder& negative(Calculator& calc, Remainder& remainder) {
    return remainder.negative != nullptr ? *remainder.negative : find_negative(calc, remainder);
  }

  static const Walls& walls(Calculator& calc, Remainder& remainder) {
    if (!remainder.walls) remainder.walls = walls_of(calc, remainder.value);
    return *remainder.walls;
  }

  /// Of a value that is all small.
  static Game atomic_weight(Calculator& calc, Remainder& remainder);
  /// Whether adding it to another value is cheap.
  static bool is_simple(Calculator& calc, Remainder& remainder);

 private:
  Remainder& find_negative(Calculator& calc, Remainder& remainder);

  std::unordered_map<Game, Remainder, Game::Hash> known_;
};

}  // namespace cgt::rules
