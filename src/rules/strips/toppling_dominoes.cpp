// Toppling Dominoes: a domino falls to the left or the right, and takes all the dominoes on that side with it.

#include "game/values.h"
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

  /// In a row that is all Left's, she topples them one by one.
  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    const std::string_view row = cells_of(part);
    if (row.find_first_not_of('L') != std::string_view::npos) return std::nullopt;
    return make_integer(calc, static_cast<std::int64_t>(row.size()));
  }
};

}  // namespace

Form toppling_dominoes(Calculator& calc, Data arguments) {
  static const TopplingDominoes rules;
  static const StripGame game{"toppling_dominoes", "Toppling Dominoes", rules, Diagram::Piece::domino};
  return strip_form(calc, game, arguments[0]);
}

}  // namespace cgt::rules
