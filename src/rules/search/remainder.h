#pragma once

#include <unordered_map>
#include <vector>

#include "rules/solver/rules.h"

namespace cgt::rules {

/// What a search needs to know of the sum of the parts whose values are known.
struct Remainder {
  Game value;
  /// Its bounds are the nearest integers that it is comparable with.
  Estimate estimate;
  int left_stop_sign = 0;
  bool has_options = false;  ///< Whether the next has been filled in.
  std::vector<Game> left_options;
};

/// One thread's memory of them. References stay valid until `trim`.
class Remainders {
 public:
  Remainder& of(Calculator& calc, Game value);
  const std::vector<Game>& left_options(Calculator& calc, Remainder& remainder);
  void trim();

 private:
  std::unordered_map<Game, Remainder, Game::Hash> known_;
};

}  // namespace cgt::rules
