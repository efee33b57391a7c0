#include "base/format.h"
#include "eval/value_text.h"
#include "explain/findings/counterplay.h"
#include "explain/findings/findings.h"
#include "explain/findings/play_edits.h"
#include "explain/phrases.h"

namespace cgt {
namespace {

std::string other_winner(Wording& wording, Form position, Player loser) {
  std::string note = formatted("under `!=`, a line claims that its first player wins, and here only {} does",
                               name_of(opponent(loser)));
  if (const auto move = quick_win(wording, position, opponent(loser)))
    note += ", by moving to " + valued_phrase(wording, *move, position);
  return note;
}

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::LosingMove& found) {
  const finding::Move& move = found.move;
  const Form before = move.from.front();
  std::string message =
      formatted("{}'s move to {} loses", name_of(move.mover), valued_phrase(wording, move.to, before));
  if (const std::optional<Form> answer = quick_win(wording, move.to, opponent(move.mover))) {
    message +=
        formatted(": {} wins by answering {}", name_of(opponent(move.mover)), valued_phrase(wording, *answer, move.to));
  }
  Diagnostic diagnostic(Code::losing_move, span, std::move(message));
  std::optional<Form> better;
  const bool is_known = wording.extras.attempt([&] { better = best_move(wording.calc, before, move.mover); });
  if (better) {
    diagnostic.note(formatted("from {}, {} wins by moving to {}", position_phrase(wording, before), name_of(move.mover),
                              valued_phrase(wording, *better, before)));
  } else if (is_known && found.contest.relation == Relation::not_equal) {
    diagnostic.note(other_winner(wording, found.contest.position, found.first));
  }
  PlayEditor(wording).offer(move, better, diagnostic);
  return diagnostic;
}

Diagnostic word(Wording& wording, Span span, const finding::NoWinningMove& found) {
  return Diagnostic(
             Code::losing_move, span,
             formatted("{} has no winning move in {}", name_of(found.player), position_phrase(wording, found.position)))
      .note(other_winner(wording, found.position, found.player));
}

}  // namespace cgt
