#include "eval/kinds/loopy.h"

#include "base/format.h"
#include "eval/builtins/data.h"
#include "eval/builtins/theories.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/kinds/loopy_overloads.h"
#include "eval/value_text.h"
#include "loopy/rulesets.h"
#include "loopy/stoppers.h"
#include "loopy/survival.h"
#include "rules/patterns/board_game.h"

namespace cgt {
namespace {

using loopy::Result;
using loopy::Side;

template <Result LeftStarts, Result RightStarts>
Value drawn_outcome(Call& /*call*/) {
  return outcome_value({LeftStarts, RightStarts});
}

/// A stopper, or that very side of a game.
template <Side Which>
loopy::Vertex to_side(Calculator& calc, const Value& value) {
  const loopy::FormParts& parts = parts_of(calc, to_loopy(calc, value));
  return parts.kind == loopy::FormKind::bare_side && parts.side == Which ? parts.value.onside : to_stopper(calc, value);
}

Value joined_sides(Call& call) {
  Calculator& calc = call.calc();
  const loopy::Value value{call.converted(0, to_side<Side::on>), call.converted(1, to_side<Side::off>)};
  if (!survives(calc, value.onside, value.offside)) {
    throw Misuse(formatted("an onside is at least its offside, but {} is not at least {}",
                           short_value_text(calc, call.value(0), 60).text,
                           short_value_text(calc, call.value(1), 60).text));
  }
  return loopy_game(calc, plain_form(calc, value));
}

template <Side Which>
Value one_side(Call& call) {
  Calculator& calc = call.calc();
  const loopy::Form g = call.converted(0, to_loopy);
  if (parts_of(calc, g).kind == loopy::FormKind::bare_side && parts_of(calc, g).side == Which) return call.value(0);
  return loopy_game(calc, side_form(calc, value_of(calc, g), Which));
}

template <Side Which>
Value side_of_sum(Call& call) {
  Calculator& calc = call.calc();
  const loopy::Vertex g = call.converted(0, to_stopper);
  const loopy::Vertex h = call.converted(1, to_stopper);
  const loopy::Vertex sum = Which == Side::on ? upsum(calc, g, h) : downsum(calc, g, h);
  return loopy_game(calc, side_form(calc, loopy::Value::of(sum), Which));
}

template <loopy::Vertex (*Invariant)(Calculator&, loopy::Vertex)>
Value invariant_of_stopper(Call& call) {
  return stopper_game(call.calc(), Invariant(call.calc(), call.converted(0, to_stopper)));
}

/// A short game is a stopper, and its value is not needed to say so.
template <bool IfShort, bool (*Test)(Calculator&, std::optional<loopy::Vertex>)>
Value test_stopper(Call& call) {
  if (is_short_game(call.calc(), call.value(0))) return Value::of_truth(IfShort);
  return Value::of_truth(Test(call.calc(), call.converted(0, stopper_in)));
}

bool equals_no_short_game(Calculator& calc, std::optional<loopy::Vertex> g) { return !g || !as_short(calc, *g); }
bool equals_a_stopper(Calculator& /*calc*/, std::optional<loopy::Vertex> g) { return g.has_value(); }
bool equals_a_plumtree(Calculator& calc, std::optional<loopy::Vertex> g) { return g && is_plumtree(calc, *g); }

Value is_idempotent(Call& call) {
  const loopy::Form g = call.converted(0, to_loopy);
  return Value::of_truth(compare(call.calc(), sum_form(call.calc(), g, g), g) == Order::equal);
}

template <loopy::Form (*Ruleset)(Calculator&, const Datum&)>
Value loopy_position(Call& call) {
  return made_from_data(
      call, [&](const std::vector<Datum>& data) { return loopy_game(call.calc(), Ruleset(call.calc(), data[0])); });
}

Value loopy_board_game(Call& call) {
  std::optional<rules::BoardSpelling> spelling;
  if (std::optional<Call::Enclosing> own = call.enclosing_call(0)) spelling = {std::move(own->call), own->index};
  return made_from_data(call, [&](const std::vector<Datum>& data) {
    return loopy_game(call.calc(),
                      loopy::position_form(call.calc(), rules::endless_board_game(call.calc(), data, spelling)));
  });
}

}  // namespace

std::vector<Builtin> loopy_builtins() {
  constexpr auto predicate = Builtin::Trait::predicate;
  return {
      {"pass", "pass", "As an option, the braces that it stands in.", "{0 | pass} = over", 0, 0,
       [](Call&) { return pass_value(); }},
      {"on", "on", "{pass | }: Left can move for ever.", "on + 1 = on > 100", 0, 0,
       [](Call& call) { return stopper_game(call.calc(), loopy::on); }},
      {"off", "off", "{ | pass}: Right can move for ever.", "off = -on", 0, 0,
       [](Call& call) { return stopper_game(call.calc(), loopy::off); }},
      {"over", "over", "{0 | pass}: above every multiple of up, and below every positive number.", "^3 < over < 1/8", 0,
       0, [](Call& call) { return stopper_game(call.calc(), loopy::over(call.calc())); }},
      {"under", "under", "{pass | 0}.", "under = -over", 0, 0,
       [](Call& call) { return stopper_game(call.calc(), negative(call.calc(), loopy::over(call.calc()))); }},
      {"upon", "upon", "{pass | *}: the sum of up, up-second, up-third and so on.", "^[3] < upon < ^^", 0, 0,
       [](Call& call) { return stopper_game(call.calc(), loopy::upon(call.calc())); }},
      {"dud", "dud", "{pass | pass}: a draw, whatever is added to it.", "dud = on + off", 0, 0,
       [](Call& call) { return loopy_game(call.calc(), plain_form(call.calc(), loopy::dud)); }},
      {"D", "D", "The outcome in which play is drawn, whoever starts.", "outcome(dud) = D", 0, 0,
       drawn_outcome<Result::draw, Result::draw>},
      {"N_hat", "N_hat", "The outcome in which Left wins if she starts, and Right draws if he does.",
       "outcome({0 | dud}) = N_hat", 0, 0, drawn_outcome<Result::left_wins, Result::draw>},
      {"P_hat", "P_hat", "The outcome in which Left draws if she starts, and wins if Right does.",
       "outcome({dud | }) = P_hat", 0, 0, drawn_outcome<Result::draw, Result::left_wins>},
      {"N_check", "N_check", "The outcome in which Right wins if he starts, and Left draws if she does.",
       "outcome({dud | 0}) = N_check", 0, 0, drawn_outcome<Result::draw, Result::right_wins>},
      {"P_check", "P_check", "The outcome in which Right draws if he starts, and wins if Left does.",
       "outcome({ | dud}) = P_check", 0, 0, drawn_outcome<Result::right_wins, Result::draw>},
      {"sides", "sides(s, t)", "The game whose onside and offside are these stoppers; also written s & t.",
       "over + under = sides(over, under)", 2, 2, joined_sides},
      {"onside", "onside(G)", "The value of G if endless play is a win for Left.", "onside(dud) = on", 1, 1,
       one_side<Side::on>},
      {"offside", "offside(G)", "The value of G if endless play is a win for Right.", "offside(dud) = off", 1, 1,
       one_side<Side::off>},
      {"upsum", "upsum(G, H)", "The onside of a sum of stoppers.", "upsum(over, under) = over", 2, 2,
       side_of_sum<Side::on>},
      {"downsum", "downsum(G, H)", "The offside of a sum of stoppers.", "downsum(over, under) = under", 2, 2,
       side_of_sum<Side::off>},
      {"degree", "degree(G)", "How loopy a stopper is: upsum(G, -G).", "degree(1 + over) = over and degree(^) = 0", 1,
       1, invariant_of_stopper<loopy::degree>},
      {"variety", "variety(G)", "For a stopper of degree d with d + d = d: downsum(G, upsum(-G, d)).",
       "variety(upon) = -degree(upon)", 1, 1, invariant_of_stopper<loopy::variety>},
      {"is_loopy", "is_loopy(G)", "Whether G equals no short game.", "is_loopy(over) and not is_loopy({0 | on})", 1, 1,
       test_stopper<false, equals_no_short_game>, predicate},
      {"is_stopper", "is_stopper(G)", "Whether G equals a game in which the players cannot alternate for ever.",
       "is_stopper(upon) and not is_stopper(dud)", 1, 1, test_stopper<true, equals_a_stopper>, predicate},
      {"is_plumtree", "is_plumtree(G)", "Whether G equals a stopper whose only cycles are passes.",
       "is_plumtree(3·upon)", 1, 1, test_stopper<true, equals_a_plumtree>, predicate},
      {"is_idempotent", "is_idempotent(G)", "Whether G + G = G.", "is_idempotent(over) and not is_idempotent(upon)", 1,
       1, is_idempotent, predicate},
      {"backsliding_toads_and_frogs", "backsliding_toads_and_frogs(strip)",
       "Toads and Frogs in which a piece may also step backwards.",
       R"(backsliding_toads_and_frogs("TTTF.F") = {on | 0})", 1, 1, loopy_position<loopy::backsliding_toads_and_frogs>},
      {"fox_and_geese", "fox_and_geese(board)",
       "Fox and Geese: Left's geese step diagonally down, and Right's fox diagonally any way.",
       R"(fox_and_geese(".x.x|....|....|o...") = over)", 1, 1, loopy_position<loopy::fox_and_geese>},
      {"loopy_board_game", "loopy_board_game(board, rules) or loopy_board_game(board, lefts, rights)",
       "As board_game, for rules under which play need not end.",
       R"(loopy_board_game("x.", ["x. -> .x", ".x -> x."], []) = on)", 2, 3, loopy_board_game},
  };
}

}  // namespace cgt
