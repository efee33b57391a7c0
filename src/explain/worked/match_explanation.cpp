#include "explain/worked/match_explanation.h"

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/loopy_overloads.h"
#include "eval/kinds/misere.h"
#include "eval/relations.h"
#include "explain/match_phrases.h"
#include "explain/phrases.h"

namespace cgt {
namespace {

constexpr std::size_t most_match_lines = 1'000;

void claim(Manuscript& script, const std::string& comment, const std::vector<std::string>& statements) {
  script.paragraph(comment);
  for (const std::string& statement : statements) script.line(statement);
}

std::string link_text(Manuscript& script, const std::string& left, Relation relation, const std::string& right) {
  return formatted("{} {} {}", left, sign_of(relation, script.style()), right);
}

std::string call_text(Manuscript& script, std::string_view builtin, const Value& argument) {
  return formatted("{}({})", script.scope().builtin(builtin), script.write(argument));
}

std::string outcome_claim(Manuscript& script, const Value& game) {
  const Value outcome = algebra_of(script.calc(), game).outcome(script.calc(), game);
  const std::string call = call_text(script, "outcome", game);
  const std::string letter = script.write(outcome);
  // A file may hide a letter, which has no other spelling.
  return script.scope().is_taken(letter) ? call : formatted("{} = {}", call, letter);
}

/// False if the game has no moves to list, or too many.
bool write_play(Manuscript& script, const std::string& head, const MatchPlan& match, std::string_view lead) {
  Calculator& calc = script.calc();
  std::vector<std::string> lines;
  std::vector<std::string> plans;
  try {
    for (const Player first : loopy::players) {
      const std::optional<Goal>& goal = match.goal(first);
      if (!goal || !goal->is_met_by(result_of(calc, match.position, first)) || (match.is_either && !plans.empty()))
        continue;
      const std::vector<Value> moves = moves_in(calc, match.position, first);
      if (moves.size() > most_match_lines) return false;
      plans.push_back(formatted("{} {} going {}", name_of(goal->player), verb_for(*goal),
                                goal->player == first ? "first" : "second"));
      if (moves.empty()) lines.push_back(formatted("# {} has no move.", name_of(first)));
      const auto write = [&](const Value& position) { return script.write(position); };
      for (std::string& line : match_lines(calc, match, first, moves, script.style(), write)) lines.push_back(line);
    }
  } catch (const DomainError&) {
    return false;
  }
  script.paragraph(formatted("{}{}.", lead, listed(plans)));
  script.line("play " + head);
  for (const std::string& line : lines) script.line("  " + line);
  return true;
}

void explain_by_sides(Manuscript& script, const Value& g, const Value& h) {
  std::vector<std::string> statements;
  for (const loopy::Side side : {loopy::Side::on, loopy::Side::off}) {
    Calculator& calc = script.calc();
    const auto side_of = [&](const Value& game) {
      return loopy_game(calc, side_form(calc, value_of(calc, to_loopy(calc, game)), side));
    };
    const std::string_view name = side == loopy::Side::on ? "onside" : "offside";
    const std::string left = call_text(script, name, g);
    statements.push_back(
        link_text(script, left, relation_for(order_of(calc, side_of(g), side_of(h))), call_text(script, name, h)));
  }
  claim(script, "Loopy games are compared side by side.", statements);
}

void explain_by_distinction(Manuscript& script, MisereGame g, MisereGame h) {
  Calculator& calc = script.calc();
  std::vector<std::string> statements;
  for (const MisereGame game : {g, h}) {
    const std::string written = script.write(misere_game(game));
    const std::string simplest = script.write(canonical_value(calc, misere_game(game)));
    if (written != simplest) statements.push_back(link_text(script, written, Relation::equal, simplest));
  }
  claim(script, statements.empty() ? "Both are in their simplest forms." : "In simplest form:", statements);
  for (const auto& [a, b] : {std::pair(g, h), std::pair(h, g)}) {
    const std::optional<Form> x = distinguishing_game(calc, a.form, b.form, g.universe);
    if (!x) continue;
    const std::string with_a = outcome_claim(script, misere_game({sum_form(calc, a.form, *x), g.universe}));
    claim(script,
          formatted("With {} added to both, the first of these is not as good for Left as the second.",
                    short_form_text(calc, *x, 60, script.style()).text),
          {with_a, outcome_claim(script, misere_game({sum_form(calc, b.form, *x), g.universe}))});
    if (g.universe == misere::Universe::impartial) break;
  }
}

}  // namespace

void explain_match_outcome(Manuscript& script, const Value& game) {
  Calculator& calc = script.calc();
  const Value value = algebra_of(calc, game).outcome(calc, game);
  const loopy::Outcome outcome = as_loopy_outcome(value).value_or(loopy::Outcome{});
  const std::string head = outcome_claim(script, game);
  const bool can_be_played = !script.scope().is_taken(script.write(value));
  if (can_be_played && write_play(script, head, MatchPlan::of_outcome(game, outcome), "")) return;
  claim(script, formatted("By computation, {}.", meaning_of(outcome)), {head});
}

void explain_match_relation(Manuscript& script, const Value& g, Relation relation, const Value& h) {
  const std::string left = script.write(g);
  const std::string head = link_text(script, left, relation, script.write(h));
  const std::optional<MisereGame> a = as_misere(g);
  const std::optional<MisereGame> b = as_misere(h);
  if (a && b) {
    explain_by_distinction(script, *a, *b);
    return claim(script, "And so:", {head});
  }
  try {
    if (write_play(script, head, MatchPlan::of_relation(script.calc(), g, relation, h), "Play the difference: "))
      return;
  } catch (const Misuse&) {
    // No strategy shows it.
  }
  try {
    explain_by_sides(script, g, h);
    claim(script, "And so:", {head});
  } catch (const DomainError&) {
    claim(script, "By computation:", {head});
  }
}

void explain_match_game(Manuscript& script, const Value& game) {
  Calculator& calc = script.calc();
  const std::optional<MisereGame> under_misere = as_misere(game);
  if (!under_misere || is_in(calc, under_misere->form, under_misere->universe)) {
    const Value simplest = canonical_value(calc, game);
    const std::string written = script.write(game);
    const std::string text = script.write(simplest);
    if (!under_misere && stopper_in(calc, game) && text != written) {
      return explain_match_relation(script, game, Relation::equal, simplest);
    }
    if (text != written) claim(script, "Its simplest form:", {link_text(script, written, Relation::equal, text)});
    if (!under_misere && parts_of(calc, to_loopy(calc, game)).kind == loopy::FormKind::bare_side) {
      return claim(script, "This side is no stopper.", {written});
    }
  }
  explain_match_outcome(script, game);
}

}  // namespace cgt
