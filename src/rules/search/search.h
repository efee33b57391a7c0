#pragma once

// Who wins a sum of positions, without their canonical forms.

#include <memory>
#include <vector>

#include "game/form.h"
#include "rules/solver/rules.h"

namespace cgt::rules {

/// A sum that is ready to be searched: its hard positions, and the value of everything else.
class Search {
 public:
  /// Null if a search cannot help: there is no hard position, or the rest is too large to play in.
  static std::unique_ptr<Search> of(Calculator& calc, Form g);

  /// If it is Interrupted, what it has finished is kept for the next call.
  bool wins_moving_first(Calculator& calc, Player player) const;

  /// How much time it deserves for each second that canonical forms get.
  double odds() const;

 private:
  struct Term {
    const Rules* rules;
    std::vector<Word> state;
    bool is_negated;
  };

  std::vector<Term> terms_;
  Game rest_;
};

/// A guess at how much the player who has just moved likes a sum of positions, which depends on the form alone.
std::int64_t promise_of(Calculator& calc, Form g, Player mover);

}  // namespace cgt::rules
