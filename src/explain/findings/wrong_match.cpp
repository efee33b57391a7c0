// The faults of a `play` about a loopy game, or about a game under misère play.

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/findings/findings.h"
#include "explain/findings/play_edits.h"
#include "explain/match_phrases.h"
#include "explain/phrases.h"
#include "verdict/logic.h"

namespace cgt {
namespace {

std::string move_phrase(Wording& wording, const Value& position) {
  return short_written_text(wording.calc, as_move(wording.calc, position), 200, wording.settings.style).text;
}

std::string move_phrases(Wording& wording, const std::vector<Value>& moves, std::string_view conjunction) {
  constexpr std::size_t most_moves = 8;
  std::vector<std::string> items;
  for (std::size_t i = 0; i < moves.size() && i < most_moves; ++i) items.push_back(move_phrase(wording, moves[i]));
  if (moves.size() > most_moves) items.push_back(counted(moves.size() - most_moves, "other"));
  return listed(items, conjunction);
}

void note_better_move(Wording& wording, const Value& from, Goal goal, const Value& avoided, Diagnostic& diagnostic) {
  wording.extras.attempt([&] {
    const std::optional<Value> move = move_for(wording.calc, from, goal, avoided);
    if (!move) return;
    diagnostic.note(formatted("from {}, {} {} by moving to {}", move_phrase(wording, from), name_of(goal.player),
                              verb_for(result_of(wording.calc, *move, opponent(goal.player)), goal.player),
                              move_phrase(wording, *move)));
  });
}

Diagnostic illegal_match_move(Wording& wording, Span span, const finding::WrongMatchMove& found) {
  const std::string_view name = name_of(found.mover);
  const std::string from = move_phrase(wording, found.from[0]);
  const std::vector<Value> moves = moves_in(wording.calc, found.from[0], found.mover);
  if (moves.empty()) return {Code::illegal_move, span, formatted("{} has no move in {}", name, from)};
  return Diagnostic(Code::illegal_move, span,
                    formatted("{} cannot move from {} to {}", name, from, move_phrase(wording, found.to)))
      .note(
          formatted("{} can move {}to {}", name, moves.size() == 1 ? "only " : "", move_phrases(wording, moves, "or")));
}

/// Nothing if a name in them is hidden, or a position is too large to write.
std::optional<std::vector<std::string>> missing_match_lines(Wording& wording, const finding::UnfinishedMatch& found) {
  std::vector<std::string> lines;
  bool reads_back = true;
  const auto write = [&](const Value& position) {
    const Printed text = short_written_text(wording.calc, position, 2'000, {wording.settings.style, &wording.scope()});
    reads_back = reads_back && !text.shortened && !wording.scope().hides_any(text);
    return text.text;
  };
  const bool finished = wording.extras.attempt([&] {
    for (const auto& [first, moves] : found.gaps) {
      const auto more = match_lines(wording.calc, found.match, first, moves, wording.settings.style, write);
      lines.insert(lines.end(), more.begin(), more.end());
    }
  });
  return finished && reads_back ? std::optional(lines) : std::nullopt;
}

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::WrongMatchMove& found) {
  using Fault = finding::WrongMatchMove::Fault;
  if (found.fault == Fault::illegal) return illegal_match_move(wording, span, found);
  const std::string_view name = name_of(found.mover);
  const Player other = opponent(found.mover);
  const Goal goal = found.goal.value_or(Goal{});
  Diagnostic diagnostic(Code::losing_move, span, "");
  if (found.fault == Fault::no_good_move) {
    diagnostic.message = formatted("{} has no {} move in {}", name, goal.must_win ? "winning" : "saving",
                                   move_phrase(wording, found.from[0]));
    return diagnostic.note(formatted("under `!=`, it is {} who has to start here", name_of(other)));
  }
  diagnostic.message = formatted("{}'s move to {} ", name, move_phrase(wording, found.to));
  if (found.fault == Fault::goes_round) {
    diagnostic.message += "repeats a position, and play that goes round for ever is a draw";
  } else {
    const bool draws = result_of(wording.calc, found.to, other) == loopy::Result::draw;
    diagnostic.message += draws ? "only draws" : "loses";
    wording.extras.attempt([&] {
      const std::optional<Value> answer = move_for(wording.calc, found.to, {other, !draws});
      diagnostic.message += answer ? formatted(": {} answers {}", name_of(other), move_phrase(wording, *answer))
                                   : formatted(": {} then has no move, and so wins", name_of(other));
    });
  }
  note_better_move(wording, found.from[0], goal, found.to, diagnostic);
  return diagnostic;
}

Diagnostic word(Wording& wording, Span span, const finding::UnfinishedMatch& found) {
  Diagnostic diagnostic(Code::missing_case, span, "");
  for (const auto& [first, moves] : found.gaps) {
    const Goal goal = found.match.goal(first).value_or(Goal{});
    if (!diagnostic.message.empty()) diagnostic.message += ", and ";
    if (moves.empty()) {
      diagnostic.message += formatted("no line shows that {} {} going first", name_of(first), verb_for(goal));
      note_better_move(wording, found.match.position, goal, {}, diagnostic);
      continue;
    }
    diagnostic.message += formatted("no line answers {}'s first move{} to {}", name_of(first),
                                    moves.size() == 1 ? "" : "s", move_phrases(wording, moves, "and"));
    diagnostic.note(formatted("to show that {} {} going second in {}, every one of {}'s moves needs a line",
                              name_of(goal.player), verb_for(goal), move_phrase(wording, found.match.position),
                              name_of(first)));
  }
  if (is_ranged(wording.document, found.head)) return diagnostic;
  if (const auto lines = missing_match_lines(wording, found)) {
    diagnostic.fixes.push_back({lines->size() == 1 ? "add the missing line" : "add the missing lines",
                                {PlayEditor(wording).appending(*lines)}});
  }
  return diagnostic;
}

}  // namespace cgt
