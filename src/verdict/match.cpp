#include "verdict/match.h"

#include "eval/arithmetic.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/loopy_overloads.h"
#include "eval/kinds/misere.h"
#include "verdict/strategy.h"

namespace cgt {

bool is_match_game(const Value& value) { return as_loopy(value) || as_misere(value); }

MatchPlan MatchPlan::of_outcome(Value game, loopy::Outcome outcome) {
  MatchPlan match{std::move(game), {}};
  for (const Player first : loopy::players) {
    const loopy::Result result = outcome.if_starting(first);
    // A draw is shown by the second player's answer to every first move, among which is the one that draws.
    match.goals[static_cast<int>(first)] =
        Goal{result == loopy::win_for(first) ? first : opponent(first), result != loopy::Result::draw};
  }
  return match;
}

MatchPlan MatchPlan::of_relation(Calculator& calc, const Value& g, Relation relation, const Value& h) {
  if (as_misere(g) || as_misere(h)) {
    throw Misuse("under misère play no strategy in a difference shows a comparison",
                 "G - G need not be 0; a `play` can show an outcome, as in `play outcome(misere(G)) = P`");
  }
  // Between stoppers, G >= H if Left survives going second. Against a short game she has to win.
  const std::optional<loopy::Vertex> a = stopper_in(calc, g);
  const std::optional<loopy::Vertex> b = stopper_in(calc, h);
  const bool has_short = (a && as_short(calc, *a)) || (b && as_short(calc, *b));
  if (!has_short && !(a && b)) {
    throw Misuse("a strategy shows a comparison of two stoppers, or of any game with a short one",
                 "compare the onsides, and then the offsides");
  }
  Total difference(calc, true);
  difference.add(g);
  difference.add(negative(calc, h));
  MatchPlan match{difference.result(), {}, relation == Relation::not_equal};
  for (const Player first : loopy::players) {
    const Prospect prospect = prospect_under(relation, first);
    std::optional<Goal>& goal = match.goals[static_cast<int>(first)];
    if (prospect == Prospect::loses) goal = {opponent(first), has_short};
    // Where a stopper meets a short game nothing is drawn, and to win says more.
    if (prospect == Prospect::wins || prospect == Prospect::may_win) goal = {first, a && b};
  }
  return match;
}

loopy::Result result_of(Calculator& calc, const Value& position, Player first) {
  const Value outcome = algebra_of(calc, position).outcome(calc, position);
  return as_loopy_outcome(outcome).value_or(loopy::Outcome{}).if_starting(first);
}

std::vector<Value> moves_in(Calculator& calc, const Value& position, Player player) {
  return algebra_of(calc, position).options(calc, position, player);
}

bool is_same_position(Calculator& calc, const Value& a, const Value& b) {
  if (a.same_as(b)) return true;
  const std::optional<MisereGame> g = as_misere(a);
  const std::optional<MisereGame> h = as_misere(b);
  if (!g || !h) return algebra_of(calc, a, b).equal(calc, a, b);
  if (!is_in(calc, g->form, g->universe) || !is_in(calc, h->form, g->universe))
    return identical(calc, g->form, h->form);
  return compare(calc, g->form, h->form, g->universe) == Order::equal;
}

std::optional<Value> move_for(Calculator& calc, const Value& position, Goal goal, const Value& avoided) {
  std::optional<Value> found;
  for (const Value& move : moves_in(calc, position, goal.player)) {
    if (move.same_as(avoided) || !goal.is_met_by(result_of(calc, move, opponent(goal.player)))) continue;
    found = move;
    if (!move.same_as(position)) break;
  }
  return found;
}

}  // namespace cgt
