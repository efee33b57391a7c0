#include "explain/match_phrases.h"

#include "base/format.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/misere.h"
#include "eval/value_text.h"

namespace cgt {

std::string meaning_of(loopy::Outcome outcome) {
  if (const Value plain = outcome_value(outcome); plain.is(Value::Kind::outcome)) {
    return std::string(words_for(plain.outcome()));
  }
  if (outcome.left_starts == outcome.right_starts) return "play is drawn, whoever starts";
  return formatted("Left {} if she starts, and Right {} if he does", verb_for(outcome.left_starts, Player::left),
                   verb_for(outcome.right_starts, Player::right));
}

std::string_view verb_for(loopy::Result result, Player player) {
  if (result == loopy::Result::draw) return "draws";
  return result == loopy::win_for(player) ? "wins" : "loses";
}

std::string_view verb_for(Goal goal) { return goal.must_win ? "wins" : "does not lose"; }

Value as_move(Calculator& calc, const Value& position) {
  const std::optional<MisereGame> game = as_misere(position);
  return game ? Value::of_form(calc, game->form) : position;
}

std::vector<std::string> match_lines(Calculator& calc, const MatchPlan& match, Player first, std::vector<Value> moves,
                                     Style style, FunctionRef<std::string(const Value&)> write) {
  const Goal goal = match.goal(first).value_or(Goal{});
  if (goal.player == first) {
    const std::optional<Value> move = move_for(calc, match.position, goal);
    moves.assign(move ? 1 : 0, move.value_or(Value()));
  }
  const auto move_text = [&](Player mover, const Value& position) {
    return formatted("{} {} {}", name_of(mover), style == Style::unicode ? "→" : "->", write(as_move(calc, position)));
  };
  std::vector<std::string> lines;
  for (const Value& move : moves) {
    lines.push_back(move_text(first, move));
    if (goal.player == first) continue;
    // A win cannot rest on coming back to the start.
    const std::optional<Value> reply = move_for(calc, move, goal, goal.must_win ? match.position : Value());
    if (reply) lines.back() += ", " + move_text(goal.player, *reply);
  }
  return lines;
}

}  // namespace cgt
