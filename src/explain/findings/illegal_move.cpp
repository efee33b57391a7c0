#include <algorithm>

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/findings/counterplay.h"
#include "explain/findings/findings.h"
#include "explain/findings/play_edits.h"
#include "explain/phrases.h"
#include "verdict/nim_heaps.h"
#include "verdict/play/moves.h"

namespace cgt {
namespace {

bool is_among(const std::vector<Form>& forms, Form g) { return std::ranges::find(forms, g) != forms.end(); }

Diagnostic refusal(Wording& wording, Span span, LegalMoves& legal, Form move) {
  Calculator& calc = wording.calc;
  const Player player = legal.player();
  const std::string_view name = name_of(player);
  const std::string from = position_phrase(wording, legal.position());
  const bool is_nim = NimHeaps::if_huge(calc, legal.position()).has_value();
  if (legal.options().empty() && !is_nim) {
    Diagnostic diagnostic(Code::illegal_move, span, formatted("{} has no move in {}", name, from));
    return diagnostic.note(formatted("a player who cannot move loses, so there is nothing to write for {} here", name));
  }
  const std::optional<Form> board = legal.false_board(move);
  Diagnostic diagnostic(
      Code::illegal_move, span,
      formatted("{} cannot move from {} to {}", name, from,
                board ? move_phrase(wording, legal.position(), move) : valued_phrase(wording, move, legal.position())));
  if (board) {
    diagnostic.note(formatted("no move of {}'s gives the board {}", name, position_phrase(wording, *board)));
  }
  if (is_nim) return diagnostic.note("a move makes exactly one heap smaller");
  diagnostic.note(formatted("{} can move {}to {}", name, legal.options().size() == 1 ? "only " : "",
                            valued_phrases(wording, legal.options(), "or", legal.position())));
  if (is_among(options(calc, legal.position(), opponent(player)), move)) {
    diagnostic.note(formatted("that is one of {}'s moves", name_of(opponent(player))));
  } else if (kind_of(calc, legal.position()) == FormKind::sum) {
    const std::vector<Summand> terms = summands(calc, legal.position());
    const auto moves_there = [&](const Summand& term) { return is_among(options(calc, term.form, player), move); };
    if (std::any_of(terms.begin(), terms.end(), moves_there)) {
      diagnostic.note("a move gives the whole new position, with the summands that it leaves alone");
    }
  }
  return diagnostic;
}

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::IllegalMove& found) {
  const finding::Move& move = found.move;
  LegalMoves legal(wording.calc, move.from, move.mover);
  Diagnostic diagnostic = refusal(wording, span, legal, move.to);
  std::optional<Form> better = found.meant;
  if (move.mover == found.winner) {
    better = quick_win(wording, legal.position(), move.mover);
  } else if (legal.options().size() == 1 && (!move.is_first || !found.winner)) {
    better = legal.options().front();
  }
  PlayEditor(wording).offer(move, better, diagnostic);
  return diagnostic;
}

Diagnostic word(Wording& /*wording*/, Span span, const finding::OutOfTurn& found) {
  return Diagnostic(
             Code::illegal_move, span,
             formatted("it is {}'s turn: {} has just moved", name_of(opponent(found.mover)), name_of(found.mover)))
      .note("the players take turns; another first move goes on a line of its own");
}

}  // namespace cgt
