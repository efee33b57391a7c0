// Checks a strategy argument: legal moves in turn, winning replies, and a line for every first move that needs one.

#include "verdict/play/play.h"

#include <utility>

#include "eval/coerce.h"
#include "rules/decide.h"
#include "verdict/claims/links.h"
#include "verdict/logic.h"
#include "verdict/play/coverage.h"
#include "verdict/play/line.h"
#include "verdict/play/match_check.h"
#include "verdict/play/moves.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

class PlayCheck {
 public:
  PlayCheck(Judge& judge, const Head& head)
      : judge_(judge), tree_(judge.tree), calc_(judge.calc), head_(head), coverage_(judge, head) {
    for (const NodeId part : tree_.children(judge.statement.node).subspan(1)) {
      if (tree_.kind(part) == NodeKind::line) {
        lines_.emplace_back(tree_, part);
        continue;
      }
      has_broken_line_ = true;
      if (tree_[part].as<Broken>() != Broken::right_line) coverage_.excuse(Player::left);
      if (tree_[part].as<Broken>() != Broken::left_line) coverage_.excuse(Player::right);
    }
  }

  void run() {
    if (!head_holds()) return is_match_ ? check_match(judge_, head_) : void();
    judge_.each_case(head_.clauses, [&] {
      judge_.interpreter.at(judge_.frame, head_.chain,
                            [&] { check_case(head_.contest(judge_.interpreter, judge_.frame)); });
      return true;
    });
    conclude();
  }

 private:
  /// In every case, of which there is at least one. A false head is all that is reported, so it is settled first.
  bool head_holds() {
    bool has_case = false;
    bool is_false = false;
    judge_.each_case(head_.clauses, [&] {
      is_match_ = !has_case && is_about_a_match(judge_, head_);
      if (is_match_) return false;
      has_case = true;
      head_.contest(judge_.interpreter, judge_.frame);
      Chain chain(judge_.interpreter, judge_.frame, head_.chain, true);
      check_links(judge_, chain);
      is_false = judge_.has_fault(chain.relation_node(0));
      return !is_false;
    });
    return has_case && !is_false;
  }

  void check_case(const Contest& contest) {
    LegalMoves openings[] = {{calc_, {contest.position}, Player::left}, {calc_, {contest.position}, Player::right}};
    for (PlayLine& line : lines_) {
      if (line.has_error) continue;
      try {
        judge_.interpreter.each_case(judge_.frame, line.item.clauses, [&] {
          line.has_case = true;
          check_line(contest, line, openings[static_cast<std::size_t>(line.first)]);
          return true;
        });
      } catch (const EvalError& error) {
        // The other lines are still checked.
        line.has_error = true;
        coverage_.excuse(line.first);
        judge_.remark(error);
      }
    }
    refuse_false_starts(contest);
    coverage_.finish_case(contest);
  }

  void check_line(const Contest& contest, const PlayLine& line, LegalMoves& opening) {
    if (line.ellipsis != no_node) {
      check_ellipsis(contest, line);
      return;
    }
    const std::optional<Player> winner = contest.winner(line.first);
    std::optional<LegalMoves> replies;
    LegalMoves* legal = &opening;
    bool has_slipped = false;
    for (const NodeId move : line.moves) {
      const Player mover = mover_of(tree_, move);
      if (mover != legal->player()) return judge_.fail(move, finding::OutOfTurn{mover});
      const NodeId cited = tree_.child(move);
      const NodeId text = tree_.kind(cited) == NodeKind::cited ? tree_.child(cited) : cited;
      Chain chain(judge_.interpreter, judge_.frame, text, true);
      const Form position =
          judge_.interpreter.at(judge_.frame, chain.side_node(0), [&] { return to_form(calc_, chain.side(0)); });
      const auto as_written = [&] {
        return finding::Move{move, legal == &opening, move == line.moves.back(), mover, legal->forms(), position};
      };
      if (!judge_.interpreter.at(judge_.frame, move, [&] { return legal->allows(position); })) {
        return refuse(line, {as_written(), winner, std::nullopt});
      }
      if (legal == &opening) coverage_.add_move(mover, position);
      if (chain.link_count() > 0) check_links(judge_, chain);
      if (cited != text) check_citation(judge_, cited);
      // After a slip the winner may have no win left to keep.
      if (mover == winner && (!has_slipped || wins_moving_first(calc_, legal->position(), mover)) &&
          wins_moving_first(calc_, position, opponent(mover))) {
        judge_.fail(move, finding::LosingMove{as_written(), contest, line.first});
        has_slipped = true;
      }
      legal = &replies.emplace(calc_, equal_forms(chain), opponent(mover));
    }
  }

  /// The first side, and those that are joined to it by `=`.
  std::vector<Form> equal_forms(const Chain& chain) {
    std::vector<Form> forms;
    for (std::size_t index = 0; index <= chain.link_count(); ++index) {
      if (index > 0) {
        const Relation relation = chain.link(index - 1).relation;
        if (relation != Relation::equal && relation != Relation::identical) break;
      }
      const Value& side = chain.side(index);
      if (is_short_game(calc_, side)) forms.push_back(to_form(calc_, side));
    }
    return forms;
  }

  /// The head is true, so the moves that are left to the checker go as it says, except under `!=`, where the line
  /// chooses which player is to win.
  void check_ellipsis(const Contest& contest, const PlayLine& line) {
    coverage_.add_ellipsis(line.first, line.ellipsis);
    if (contest.prospect(line.first) != Prospect::may_win || wins_moving_first(calc_, contest.position, line.first))
      return;
    judge_.fail(line.ellipsis, tree_.span(line.moves[0]), finding::NoWinningMove{contest.position, line.first});
  }

  void refuse(const PlayLine& line, finding::IllegalMove illegal) {
    const NodeId node = illegal.move.node;
    if (illegal.move.is_first) coverage_.excuse(line.first);
    const bool is_false_start = line.moves.size() == 1 && illegal.winner == opponent(line.first);
    if (is_false_start && !is_ranged(judge_.document, node)) {
      false_starts_.push_back(std::move(illegal));
    } else {
      judge_.fail(node, std::move(illegal));
    }
  }

  void refuse_false_starts(const Contest& contest) {
    for (finding::IllegalMove& start : std::exchange(false_starts_, {})) {
      const auto unanswered = judge_.extras.attempt([&] { return coverage_.unanswered(contest, start.move.mover); });
      if (unanswered && unanswered->size() == 1) start.meant = unanswered->front();
      judge_.fail(start.move.node, start);
    }
  }

  void conclude() {
    bool has_moves = has_broken_line_;
    bool has_error = has_broken_line_;
    for (const PlayLine& line : lines_) {
      has_moves = has_moves || line.ellipsis == no_node;
      has_error = has_error || line.has_error;
      if (line.has_case || line.has_error) continue;
      judge_.remark(tree_.span(line.item.clauses.front()), finding::EmptyRange{line.item.clauses.front()});
    }
    coverage_.conclude(has_moves);
    if (!has_moves && !lines_.empty()) {
      judge_.remark(join(judge_.statement.span, tree_.span(head_.chain)), finding::NoArgument{});
    }
    if (has_error) judge_.leave_unsettled();
  }

  Judge& judge_;
  const Tree& tree_;
  Calculator& calc_;
  const Head& head_;
  Coverage coverage_;
  std::vector<PlayLine> lines_;
  /// Illegal first moves, which wait until it is known which moves the other lines answer.
  std::vector<finding::IllegalMove> false_starts_;
  bool has_broken_line_ = false;
  bool is_match_ = false;
};

}  // namespace

void check_play(Judge& judge) {
  if (const std::optional<Head> head = Head::of(judge)) PlayCheck(judge, *head).run();
}

}  // namespace cgt
