// Checks a strategy argument: legal moves in turn, winning replies, and a line for every first move that needs one.

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/proof/coverage.h"
#include "explain/proof/moves.h"
#include "explain/proof/play_edits.h"
#include "explain/proof/proof.h"
#include "rules/decide.h"

namespace cgt {
namespace {

Player mover_of(const Tree& tree, NodeId move) {
  return tree[move].as<Mover>() == Mover::left ? Player::left : Player::right;
}

struct Line {
  Line(const Tree& tree, NodeId id)
      : item(tree, tree.child(id)), moves(tree.children(item.body)), first(mover_of(tree, moves[0])) {
    if (tree.kind(tree.child(moves[0])) == NodeKind::ellipsis) ellipsis = tree.child(moves[0]);
  }

  Item item;
  std::span<const NodeId> moves;
  Player first;
  NodeId ellipsis = no_node;
  bool has_case = false;
  bool has_error = false;
};

/// An illegal first move, whose fix has to wait until it is known which moves the other lines answer.
struct FalseStart {
  NodeId move;
  Diagnostic diagnostic;
};

class PlayCheck {
 public:
  explicit PlayCheck(Judge& judge)
      : judge_(judge),
        tree_(judge.tree),
        calc_(judge.calc),
        head_(judge, tree_.child(judge.statement.node)),
        coverage_(judge, head_) {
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
    if (!head_holds()) return;
    const std::uint64_t cases = std::exchange(judge_.verdict.cases, 0);
    judge_.each_case(head_.clauses(), [&] {
      judge_.interpreter.at(judge_.frame, head_.chain(), [&] { check_case(head_.contest()); });
      return true;
    });
    judge_.verdict.cases = cases;
    conclude();
  }

 private:
  /// In every case, of which there is at least one. A false head is all that is reported, so it is settled first.
  bool head_holds() {
    bool has_case = false;
    bool is_false = false;
    judge_.each_case(head_.clauses(), [&] {
      has_case = true;
      head_.contest();
      Chain(judge_, head_.chain(), true).check();
      const std::vector<Diagnostic>& said = judge_.verdict.diagnostics;
      is_false = std::any_of(said.begin(), said.end(), [](const Diagnostic& d) { return d.code == Code::false_claim; });
      return !is_false;
    });
    return has_case && !is_false;
  }

  void check_case(const Contest& contest) {
    LegalMoves openings[] = {{calc_, {contest.position}, Player::left}, {calc_, {contest.position}, Player::right}};
    for (Line& line : lines_) {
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
        judge_.verdict.diagnostics.push_back(error.diagnostic());
      }
    }
    report_false_starts(contest);
    coverage_.finish_case(contest);
  }

  void check_line(const Contest& contest, const Line& line, LegalMoves& opening) {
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
      if (mover != legal->player()) {
        report_out_of_turn(move, mover);
        return;
      }
      const NodeId cited = tree_.child(move);
      const NodeId text = tree_.kind(cited) == NodeKind::cited ? tree_.child(cited) : cited;
      Chain chain(judge_, text, true);
      const Form position =
          judge_.interpreter.at(judge_.frame, chain.side_node(0), [&] { return to_form(calc_, chain.side(0)); });
      if (!judge_.interpreter.at(judge_.frame, move, [&] { return legal->allows(position); })) {
        report_illegal(line, move, *legal, position, winner);
        return;
      }
      if (legal == &opening) coverage_.add_move(mover, position);
      if (chain.link_count() > 0) chain.check();
      if (cited != text) check_citation(judge_, cited);
      // After a slip the winner may have no win left to keep.
      if (mover == winner && (!has_slipped || wins_moving_first(calc_, legal->position(), mover)) &&
          wins_moving_first(calc_, position, opponent(mover))) {
        report_losing(line, move, legal->position(), position);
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
  void check_ellipsis(const Contest& contest, const Line& line) {
    coverage_.add_ellipsis(line.first, line.ellipsis);
    if (contest.prospect(line.first) != Prospect::may_win || wins_moving_first(calc_, contest.position, line.first))
      return;
    report_once(line.ellipsis, [&] {
      Diagnostic diagnostic(
          Code::losing_move, tree_.span(line.moves[0]),
          formatted("{} has no winning move in {}", name_of(line.first), position_phrase(judge_, contest.position)));
      add_other_winner(diagnostic, contest.position, line.first);
      return diagnostic;
    });
  }

  void report_once(NodeId id, FunctionRef<Diagnostic()> make) {
    if (!judge_.has_reported(id)) judge_.report(id, make());
  }

  void report_out_of_turn(NodeId move, Player mover) {
    report_once(move, [&] {
      return Diagnostic(Code::illegal_move, tree_.span(move),
                        formatted("it is {}'s turn: {} has just moved", name_of(opponent(mover)), name_of(mover)))
          .note("the players take turns; another first move goes on a line of its own");
    });
  }

  /// A fix is only sure to check if it replaces the last move of a line that has one case.
  void offer_move(Diagnostic& diagnostic, std::span<const NodeId> line, NodeId move, std::optional<Form> better) {
    if (!better || move != line.back() || judge_.is_ranged(move)) return;
    const std::optional<std::string> text = PlayEditor(judge_).position(*better);
    if (!text) return;
    diagnostic.fix("move to " + position_phrase(judge_, *better), tree_.span(tree_.child(move)), *text);
  }

  std::optional<Form> quick_win(Form position, Player player) {
    std::optional<Form> move;
    judge_.if_quick([&] { move = best_move(calc_, position, player); });
    return move;
  }

  void report_illegal(const Line& line, NodeId move, LegalMoves& legal, Form position, std::optional<Player> winner) {
    const bool is_first = move == line.moves[0];
    if (is_first) coverage_.excuse(line.first);
    if (judge_.has_reported(move)) return;
    Diagnostic diagnostic = legal.refusal(judge_, position, tree_.span(move));
    if (legal.player() == winner) {
      offer_move(diagnostic, line.moves, move, quick_win(legal.position(), legal.player()));
    } else if (is_first && winner && line.moves.size() == 1 && !judge_.is_ranged(move)) {
      false_starts_.push_back({move, std::move(diagnostic)});
      return;
    } else if (legal.options().size() == 1 && (!is_first || !winner)) {
      offer_move(diagnostic, line.moves, move, legal.options().front());
    }
    judge_.report(move, std::move(diagnostic));
  }

  void report_false_starts(const Contest& contest) {
    for (FalseStart& start : false_starts_) {
      std::vector<Form> meant;
      judge_.if_quick([&] { meant = coverage_.unanswered(contest, mover_of(tree_, start.move)); });
      if (meant.size() == 1) offer_move(start.diagnostic, {&start.move, 1}, start.move, meant.front());
      judge_.report(start.move, std::move(start.diagnostic));
    }
    false_starts_.clear();
  }

  void add_other_winner(Diagnostic& diagnostic, Form position, Player loser) {
    std::string note = formatted("under `!=`, a line claims that its first player wins, and here only {} does",
                                 name_of(opponent(loser)));
    if (const auto move = quick_win(position, opponent(loser)))
      note += ", by moving to " + valued_phrase(judge_, *move);
    diagnostic.note(std::move(note));
  }

  void report_losing(const Line& line, NodeId move, Form before, Form after) {
    report_once(move, [&] {
      const Player mover = mover_of(tree_, move);
      std::string message = formatted("{}'s move to {} loses", name_of(mover), valued_phrase(judge_, after));
      if (const std::optional<Form> answer = quick_win(after, opponent(mover))) {
        message += formatted(": {} wins by answering {}", name_of(opponent(mover)), valued_phrase(judge_, *answer));
      }
      Diagnostic diagnostic(Code::losing_move, tree_.span(move), std::move(message));
      std::optional<Form> better;
      const bool is_known = judge_.if_quick([&] { better = best_move(calc_, before, mover); });
      if (better) {
        diagnostic.note(formatted("from {}, {} wins by moving to {}", position_phrase(judge_, before), name_of(mover),
                                  valued_phrase(judge_, *better)));
      } else if (is_known && tree_[tree_.child(head_.chain(), 1)].as<Relation>() == Relation::not_equal) {
        add_other_winner(diagnostic, head_.contest().position, line.first);
      }
      offer_move(diagnostic, line.moves, move, better);
      return diagnostic;
    });
  }

  void conclude() {
    bool has_moves = has_broken_line_;
    bool has_error = has_broken_line_;
    for (const Line& line : lines_) {
      has_moves = has_moves || line.ellipsis == no_node;
      has_error = has_error || line.has_error;
      if (!line.has_case && !line.has_error) judge_.report_empty_range(line.item.clauses.front());
    }
    coverage_.report(has_moves);
    if (!has_moves && !lines_.empty()) {
      Diagnostic gap(Code::proof_gap, join(judge_.statement.span, tree_.span(head_.chain())),
                     "this `play` leaves every move to the checker, so it gives no argument");
      gap.note("spell out at least one line of play, or state the claim without `play`");
      judge_.verdict.diagnostics.push_back(std::move(gap));
    }
    if (has_error && !judge_.has_failed()) judge_.verdict.status = Status::undecided;
  }

  Judge& judge_;
  const Tree& tree_;
  Calculator& calc_;
  Head head_;
  Coverage coverage_;
  std::vector<Line> lines_;
  std::vector<FalseStart> false_starts_;
  bool has_broken_line_ = false;
};

}  // namespace

void check_play(Judge& judge) { PlayCheck(judge).run(); }

}  // namespace cgt
