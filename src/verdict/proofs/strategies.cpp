// When a `play` that checks is also an argument: each line must end where the winner is known, and wherever the loser
// moves on the way, each of the loser's moves needs a line.

#include <algorithm>
#include <map>

#include "eval/coerce.h"
#include "verdict/form_set.h"
#include "verdict/logic.h"
#include "verdict/match.h"
#include "verdict/play/head.h"
#include "verdict/play/line.h"
#include "verdict/proofs/argument.h"
#include "verdict/proofs/cases.h"

namespace cgt::proofs {

/// The loser's later moves in one play. The first moves have been checked with the play itself.
class Replies {
 public:
  /// `way` holds the player who starts, and the positions up to `from`.
  void add(const std::vector<std::uint64_t>& way, Form from, Option reply, NodeId move, Span line) {
    turns_.try_emplace(way, Turn{from, reply.player, move, line, {}}).first->second.taken.push_back(reply.form);
  }

  Gap first_unanswered(Calculator& calc) const {
    Gap first;
    for (const auto& [way, turn] : turns_) {
      const std::vector<Form> others = FormSet(calc, turn.taken).lacking(options(calc, turn.from, turn.player));
      if (others.empty() || (first && first->span.begin <= turn.line.begin)) continue;
      first = {finding::IncompleteProof::Gap::open_reply, turn.line, turn.move};
      first->unanswered = {turn.player, others[0]};
    }
    return first;
  }

 private:
  struct Turn {
    Form from;
    Player player;
    NodeId move;
    Span line;
    std::vector<Form> taken;
  };

  std::map<std::vector<std::uint64_t>, Turn> turns_;
};

namespace {

Span span_of_line(const Tree& tree, std::span<const NodeId> moves) {
  return join(tree.span(moves.front()), tree.span(moves.back()));
}

/// The winner has just moved, and wins going second; or is to move, and wins going first.
Relation relation_that_wins(Player winner, Player mover) {
  if (winner == Player::left) return mover == winner ? Relation::greater_equal : Relation::greater_confused;
  return mover == winner ? Relation::less_equal : Relation::less_confused;
}

}  // namespace

Gap Argument::justify_play(Knowledge& known, NodeId head) {
  const Formula goal = reader_.formula(scope_, head);
  if (known.entails(goal)) return std::nullopt;
  bool is_match = false;
  for (const NodeId side : {tree_.child(head, 0), tree_.child(head, 2)}) {
    const NodeId subject = outcome_argument(scope_.frame.document, side);
    const NodeId game = subject == no_node ? side : subject;
    const Value value = interpreter_.evaluate(scope_.frame, game);
    is_match = is_match || is_match_game(value);
    if (!is_match && is_short_game(terms_.calc(), value) && !is_about_options(known, reader_.game(scope_, game))) {
      return {{Why::computed, tree_.span(head), head}};
    }
  }
  // In the branch that this game is not in, the lines were not checked.
  if (is_supposed_) return {{Why::step, tree_.span(head), head}};
  const Contest contest = is_match ? Contest{} : Head{head, {}}.contest(interpreter_, scope_.frame);
  const auto choose = [&](Scope& scope, NodeId clause) { return sample_of(interpreter_, step_, scope, clause); };
  Replies replies;
  Gap gap;
  for (const NodeId id : tree_.children(step_.statement->node).subspan(1)) {
    const PlayLine line(tree_, id);
    const std::optional<Player> winner = contest.winner(line.first);
    reader_.each_case(scope_, line.item.clauses, choose, [&](const Formula&) {
      if (line.ellipsis != no_node) {
        gap = {Why::ellipsis, span_of_line(tree_, line.moves), line.moves[0]};
      } else if (winner) {
        gap = is_match ? justify_match_line(known, line.moves) : justify_line(known, line.moves, *winner, replies);
      }
      return !gap;
    });
    if (gap) return gap;
  }
  gap = replies.first_unanswered(terms_.calc());
  if (!gap) known.assume(goal);
  return gap;
}

Gap Argument::justify_move(Knowledge& known, NodeId move, NodeId& position) {
  const NodeId text = tree_.child(move);
  const Chain chain(interpreter_, scope_.frame, tree_.kind(text) == NodeKind::cited ? tree_.child(text) : text, true);
  position = chain.side_node(0);
  return justify_links(known, chain);
}

bool Argument::is_decided(Knowledge& known, NodeId move, NodeId position, Player winner) {
  const NodeId text = tree_.child(move);
  const std::span<const NodeId> reasons =
      tree_.kind(text) == NodeKind::cited ? tree_.children(text).subspan(1) : std::span<const NodeId>();
  const Relation wanted = relation_that_wins(winner, mover_of(tree_, move));
  return follows(known, Formula::compares(reader_.game(scope_, position), wanted), reasons);
}

Gap Argument::justify_line(Knowledge& known, std::span<const NodeId> moves, Player winner, Replies& replies) {
  Calculator& calc = terms_.calc();
  const Span line = span_of_line(tree_, moves);
  std::vector<std::uint64_t> way{static_cast<std::uint64_t>(mover_of(tree_, moves[0]))};
  NodeId position = no_node;
  Form here;
  bool is_over = false;
  for (const NodeId move : moves) {
    if (Gap gap = justify_move(known, move, position)) return gap;
    const Player mover = mover_of(tree_, move);
    const Form next = to_form(calc, interpreter_.evaluate_terms(scope_.frame, position));
    if (!is_over && mover != winner && move != moves[0]) replies.add(way, here, {mover, next}, move, line);
    here = next;
    way.push_back(value_of(calc, here).bits());
    is_over = is_over || is_decided(known, move, position, winner);
  }
  const Player last = mover_of(tree_, moves.back());
  const bool has_run_out = last == winner && options(calc, here, opponent(winner)).empty() &&
                           is_about_options(known, reader_.game(scope_, position));
  if (is_over || has_run_out) return std::nullopt;
  return {{.gap = Why::open_line, .span = line, .node = position, .wanted = relation_that_wins(winner, last)}};
}

/// Of a loopy game, or under misère play. Such a line must end with the game, or where the outcome is known, and on the
/// way only a winner may have a choice.
Gap Argument::justify_match_line(Knowledge& known, std::span<const NodeId> moves) {
  Calculator& calc = terms_.calc();
  NodeId position = no_node;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (Gap gap = justify_move(known, moves[index], position)) return gap;
    const Term here = reader_.term(scope_, position);
    const auto is_its_outcome = [&](AtomId id) {
      const Atom& atom = terms_[id];
      return atom.kind == Atom::Kind::computed && algebra_of(calc, atom.value).is_outcome() && atom.left.size() == 1 &&
             known.entails(Formula::compares(atom.left[0] - here, Relation::equal)) &&
             known.entails(Formula::compares(Term::of(id) - terms_.of(atom.value), Relation::equal));
    };
    if (std::ranges::any_of(std::set(known.atoms()), is_its_outcome)) return std::nullopt;
    const Value value = interpreter_.evaluate_terms(scope_.frame, position);
    const Player next = opponent(mover_of(tree_, moves[index]));
    const std::size_t choices = moves_in(calc, value, next).size();
    if (choices == 0) return std::nullopt;
    // A player who wins from here has only to name one move.
    if (choices > 1 && result_of(calc, value, next) != loopy::win_for(next)) break;
  }
  return {{.gap = Why::open_line, .span = span_of_line(tree_, moves), .node = position}};
}

}  // namespace cgt::proofs
