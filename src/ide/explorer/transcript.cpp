#include "ide/explorer/transcript.h"

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/relations.h"
#include "explain/match_phrases.h"
#include "explain/phrases.h"
#include "explain/worked/manuscript.h"
#include "verdict/match.h"
#include "verdict/strategy.h"

namespace cgt::ide {
namespace {

std::string head_of_play(Manuscript& script, const Opening& opening, const Value& outcome) {
  const Value& game = opening.table.sum();
  const std::string text = opening.sides.empty() ? script.write(game) : opening.sides[0];
  if (!is_match_game(game)) {
    return formatted("{} {} {}", text, sign_of(relation_to_zero(outcome.outcome()), script.style()),
                     opening.sides.size() == 2 ? opening.sides[1] : "0");
  }
  const std::string letter = script.write(outcome);
  if (script.scope().is_taken(letter)) {
    throw DomainError(
        formatted("the outcome {} cannot be written, since this file gives that name another meaning", letter));
  }
  return formatted("{}({}) = {}", script.scope().builtin("outcome"), text, letter);
}

}  // namespace

std::string transcript(Calculator& calc, const Document& document, Style style, const Opening& opening,
                       std::span<const Played> line) {
  if (line.empty()) throw DomainError("no move has been made");
  Manuscript script(calc, document, style);
  const Value& game = opening.table.sum();
  const Value outcome = algebra_of(calc, game).outcome(calc, game);
  const MatchPlan plan = MatchPlan::of_outcome(game, as_loopy_outcome(outcome).value_or(loopy::Outcome{}));
  const std::string head = head_of_play(script, opening, outcome);
  const std::string_view arrow = style == Style::unicode ? "→" : "->";

  const Player first = line.front().player;
  const Goal goal = plan.goal(first).value_or(Goal{});
  std::vector<std::string> moves;
  std::string remark;
  const auto add = [&](Player player, const Value& position) {
    moves.push_back(formatted("{} {} {}", name_of(player), arrow, script.write(as_move(calc, position))));
  };
  for (std::size_t i = 0; i < line.size() && remark.empty(); ++i) {
    const auto& [player, table] = line[i];
    const Value& before = i == 0 ? game : line[i - 1].table.sum();
    if (i > 0 && player == line[i - 1].player) {
      remark = formatted("The line stops where {} moved twice in a row.", name_of(player));
    } else if (player != goal.player || goal.is_met_by(table.result(opponent(player)))) {
      add(player, table.sum());
    } else {
      remark = formatted("The last move is not the one that was played, with which {} gave up the {}.", name_of(player),
                         goal.must_win ? "win" : "draw");
      if (const std::optional<Value> better = move_for(calc, before, goal)) add(player, *better);
    }
  }

  script.paragraph(remark);
  script.line("play " + head);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    script.line(formatted("{}{}{}", i == 0 ? "  " : "    ", moves[i], i + 1 < moves.size() ? "," : ""));
  }
  for (const Player player : {first, opponent(first)}) {
    const std::size_t shown = player == first ? 1 : 0;
    const bool is_done = player == first && goal.player == first;
    if (!is_done && opening.table.moves(player).size() > shown)
      script.line(formatted("  {} {} ...", name_of(player), arrow));
  }
  return script.take();
}

}  // namespace cgt::ide
