#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "game/form.h"
#include "game/position.h"
#include "rules/solver/solve.h"

namespace cgt::rules {

/// The value of a position: from the solver or, for its large parts, with the help of a search.
Game value_of_state(Calculator& calc, const Rules& rules, State state);

/// A position that the shared solver evaluates, and that the win/loss search can play.
class SolvedPosition : public Position {
 public:
  virtual const Rules& rules() const = 0;
  virtual std::vector<Word> state(Calculator& calc) const = 0;

  Game value(Calculator& calc) const override { return value_of_state(calc, rules(), state(calc)); }

  std::optional<Outcome> outcome_by_theorem(Calculator& calc) const override {
    return rules().traits().impartial ? rules().outcome_by_theorem(state(calc)) : std::nullopt;
  }

  std::optional<bool> is_impartial() const override {
    if (rules().traits().impartial) return true;
    return std::nullopt;
  }
};

template <typename P, typename... Arguments>
Form make_form(Calculator& calc, Arguments&&... arguments) {
  calc.poll();
  return position_form(calc, std::make_unique<const P>(std::forward<Arguments>(arguments)...));
}

}  // namespace cgt::rules
