#include "explain/findings/match_refutation.h"

#include "base/format.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/loopy_overloads.h"
#include "eval/kinds/misere.h"
#include "eval/value_text.h"
#include "explain/match_phrases.h"
#include "verdict/strategy.h"

namespace cgt {
namespace {

std::string written_phrase(Wording& wording, const Value& value) {
  return short_written_text(wording.calc, value, 120, wording.settings.style).text;
}

/// "Left wins by moving to 0", "Right has no move, and so loses going first".
std::string first_player_phrase(Wording& wording, const Value& position, Player first) {
  Calculator& calc = wording.calc;
  const loopy::Result result = result_of(calc, position, first);
  const std::string_view verb = verb_for(result, first);
  if (moves_in(calc, position, first).empty()) {
    return formatted("{} has no move, and so {} going first", name_of(first), verb);
  }
  if (result == loopy::win_for(opponent(first))) {
    const Value move = moves_in(calc, position, first).front();
    const std::optional<Value> answer = move_for(calc, move, {opponent(first)}, position);
    return formatted(
        "{} loses going first; for example, after a move to {}, {} {}", name_of(first),
        written_phrase(wording, as_move(calc, move)), name_of(opponent(first)),
        answer ? "answers " + written_phrase(wording, as_move(calc, *answer)) : "has no move, and so wins");
  }
  const bool draws = result == loopy::Result::draw;
  const Value move = move_for(calc, position, {first, !draws}).value_or(position);
  return formatted("{} {} by {}{}", name_of(first), verb,
                   move.same_as(position) ? "passing" : "moving to " + written_phrase(wording, as_move(calc, move)),
                   draws ? ", and can do no better" : "");
}

/// Why a loopy G is, or is not, at least as good as H for the player who goes second in their difference.
std::string loopy_reason(Wording& wording, const Value& g, const Value& h, Player first) {
  Calculator& calc = wording.calc;
  const auto in_difference = [&](const Value& a, const Value& b) {
    const Value position = MatchPlan::of_relation(calc, a, Relation::equal, b).position;
    const bool is_whole = b.is_small_integer() && b.small_integer() == 0;
    return formatted("in {}{}, {}", is_whole ? "" : "their difference, ", written_phrase(wording, position),
                     first_player_phrase(wording, position, first));
  };
  const auto is_playable = [&](const Value& game) {
    return stopper_in(calc, game) && has_moves(calc, to_loopy(calc, game));
  };
  if (is_playable(g) && is_playable(h)) return in_difference(g, h);

  const loopy::Value a = with_stopper_sides(calc, value_of(calc, to_loopy(calc, g)));
  const loopy::Value b = with_stopper_sides(calc, value_of(calc, to_loopy(calc, h)));
  const bool is_rights = first == Player::right;
  for (const loopy::Side side : {loopy::Side::on, loopy::Side::off}) {
    if (at_least(calc, side, (is_rights ? a : b).side(side), (is_rights ? b : a).side(side))) continue;
    const bool is_onside = side == loopy::Side::on;
    if (!is_stopper(calc, a.side(side)) || !is_stopper(calc, b.side(side))) {
      return formatted("if endless play is a win for {}, the left side is not at {} the right",
                       is_onside ? "Left" : "Right", is_rights ? "least" : "most");
    }
    const Value x = stopper_game(calc, a.side(side));
    const Value y = stopper_game(calc, b.side(side));
    return formatted("the {} are {} and {}, and {}", is_onside ? "onsides" : "offsides", written_phrase(wording, x),
                     written_phrase(wording, y), in_difference(x, y));
  }
  return formatted("the left side is at {} the right, whoever wins endless play", is_rights ? "least" : "most");
}

std::string misere_reason(Wording& wording, MisereGame g, MisereGame h, Player first) {
  Calculator& calc = wording.calc;
  const bool is_rights = first == Player::right;
  const std::optional<Form> x =
      distinguishing_game(calc, (is_rights ? g : h).form, (is_rights ? h : g).form, g.universe);
  if (!x) {
    return formatted("whatever game of the universe `{}` is added to both, the left side is {} for Left",
                     name_of(g.universe), is_rights ? "no worse" : "no better");
  }
  const auto outcome_with = [&](MisereGame game) {
    return letter_of(misere::outcome(calc, sum_form(calc, game.form, *x)));
  };
  if (x->is_zero()) return formatted("even their outcomes differ: {} and {}", outcome_with(g), outcome_with(h));
  return formatted("adding {} tells them apart: the left side's outcome is then {}, and the right side's {}",
                   short_value_text(calc, misere_game({*x, g.universe}), 200, wording.settings.style).text,
                   outcome_with(g), outcome_with(h));
}

}  // namespace

// "The first player loses" stands for one half of the order: G >= H for Right, and G <= H for Left.
std::vector<std::string> refute_comparison(Wording& wording, const Value& g, Relation claimed, const Value& h) {
  Calculator& calc = wording.calc;
  std::vector<std::string> notes;
  wording.extras.confirms([&] {
    const Algebra& algebra = algebra_of(calc, g, h);
    for (const Prospect wrong : {Prospect::loses, Prospect::wins}) {
      for (const Player first : loopy::players) {
        if (prospect_under(claimed, first) != wrong) continue;
        const bool holds = first == Player::right ? algebra.at_most(calc, h, g) : algebra.at_most(calc, g, h);
        if (holds == (wrong == Prospect::loses)) continue;
        const std::optional<MisereGame> a = as_misere(g);
        const std::optional<MisereGame> b = as_misere(h);
        notes.push_back(a && b ? misere_reason(wording, *a, *b, first) : loopy_reason(wording, g, h, first));
        return true;
      }
    }
    return false;
  });
  return notes;
}

std::vector<std::string> refute_outcome(Wording& wording, const Value& game, loopy::Outcome claimed) {
  std::vector<std::string> notes;
  wording.extras.confirms([&] {
    for (const Player first : loopy::players) {
      if (result_of(wording.calc, game, first) == claimed.if_starting(first)) continue;
      notes.push_back(formatted("in {}, {}", written_phrase(wording, game), first_player_phrase(wording, game, first)));
      break;
    }
    return true;
  });
  return notes;
}

}  // namespace cgt
