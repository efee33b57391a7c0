// Toppling Dominoes: a domino falls to the left or the right, and takes all the dominoes on that side with it.

#include "rules/rulesets.h"
#include "rules/strips/strip.h"

namespace cgt::rules {
namespace {

struct TopplingDominoes final : Rules {
  TopplingDominoes() : Rules({.small_weight = 24, .favours_search = false}) {}

  void moves(State state, Player player, States& results) const override {
    const std::string_view row = cells_of(state);
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!may_move(row[i], player)) continue;
      add_strip(results, row.substr(0, i));
      add_strip(results, row.substr(i + 1));
    }
  }

  void split(State state, States& parts) const override { add_strip_part(parts, cells_of(state), true); }
};

}  // namespace

Form toppling_dominoes(Calculator& calc, Data arguments) {
  static const TopplingDominoes rules;
  static const StripGame game{"toppling_dominoes", "Toppling Dominoes", rules, Diagram::Piece::domino};
  return strip_form(calc, game, arguments[0]);
}

}  // namespace cgt::rules
