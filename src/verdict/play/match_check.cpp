#include "verdict/play/match_check.h"

#include <algorithm>
#include <map>

#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/misere.h"
#include "verdict/claims/links.h"
#include "verdict/logic.h"
#include "verdict/match.h"
#include "verdict/play/line.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

/// The two games that the head compares, or its game and the outcome.
struct HeadSides {
  HeadSides(Judge& judge, const Head& head) {
    const std::span<const NodeId> parts = judge.tree.children(head.chain);
    const bool is_turned =
        outcome_argument(judge.document, parts[0]) == no_node && outcome_argument(judge.document, parts[2]) != no_node;
    const NodeId subject = outcome_argument(judge.document, parts[is_turned ? 2 : 0]);
    is_outcome = subject != no_node;
    game = judge.interpreter.evaluate_terms(judge.frame, is_outcome ? subject : parts[0]);
    other = judge.interpreter.evaluate_terms(judge.frame, parts[is_turned ? 0 : 2]);
  }

  Value game;
  Value other;
  bool is_outcome = false;
};

class MatchCheck {
 public:
  MatchCheck(Judge& judge, const Head& head) : judge_(judge), tree_(judge.tree), calc_(judge.calc), head_(head) {
    for (const NodeId part : tree_.children(judge.statement.node).subspan(1)) {
      if (tree_.kind(part) == NodeKind::line) lines_.emplace_back(tree_, part);
      has_error_ = has_error_ || tree_.kind(part) != NodeKind::line;
    }
  }

  void run() {
    // A false head is all that is reported, so it is settled first.
    bool holds = false;
    judge_.each_case(head_.clauses, [&] {
      Chain chain(judge_.interpreter, judge_.frame, head_.chain, true);
      check_links(judge_, chain);
      return holds = !judge_.has_fault(chain.relation_node(0));
    });
    if (!holds) return;
    judge_.each_case(head_.clauses, [&] {
      judge_.interpreter.at(judge_.frame, head_.chain, [&] { check_case(match()); });
      return true;
    });
    conclude();
  }

 private:
  /// What one player's lines do in the current case.
  struct Openings {
    std::vector<Value> moves;
    NodeId ellipsis = no_node;
    bool is_excused = false;  ///< One has a fault that leaves its first move unknown.

    bool is_silent() const { return moves.empty() && ellipsis == no_node && !is_excused; }
  };

  MatchPlan match() {
    const HeadSides sides(judge_, head_);
    if (!sides.is_outcome) {
      return MatchPlan::of_relation(calc_, sides.game, tree_[tree_.child(head_.chain, 1)].as<Relation>(), sides.other);
    }
    return MatchPlan::of_outcome(sides.game, as_loopy_outcome(sides.other).value_or(loopy::Outcome{}));
  }

  void check_case(const MatchPlan& match) {
    std::array<Openings, 2> sides;
    for (PlayLine& line : lines_) {
      Openings& openings = sides[static_cast<int>(line.first)];
      if (line.has_error) continue;
      try {
        judge_.interpreter.each_case(judge_.frame, line.item.clauses, [&] {
          line.has_case = true;
          check_line(match, line, openings);
          return true;
        });
      } catch (const EvalError& error) {
        line.has_error = has_error_ = true;
        judge_.remark(error);
      }
    }
    if (has_error_) return;
    finding::UnfinishedMatch missing{head_.chain, match, {}};
    for (const Player first : both_players) note_gaps(match, first, sides, missing);
    if (missing.gaps.empty()) return;
    judge_.fail(head_.chain, join(judge_.statement.span, tree_.span(head_.chain)), std::move(missing));
  }

  void note_gaps(const MatchPlan& match, Player first, const std::array<Openings, 2>& sides,
                 finding::UnfinishedMatch& missing) {
    const Openings& openings = sides[static_cast<int>(first)];
    const std::optional<Goal>& goal = match.goal(first);
    if (openings.is_excused) return;
    std::vector<Value> unanswered = moves_in(calc_, match.position, first);
    const bool needs_all = goal && goal->player != first && openings.ellipsis == no_node;
    std::erase_if(unanswered, [&](const Value& move) {
      const auto is_this = [&](const Value& opening) { return opening.same_as(move); };
      return needs_all ? is_among(openings.moves, move) : std::ranges::any_of(openings.moves, is_this);
    });
    if (openings.ellipsis != no_node) {
      finding::LeftToChecker& tally = tallies_[openings.ellipsis];
      tally = {first, tally.moves.value_or(0) + unanswered.size(), tally.cases + 1,
               tally.only_wins && goal && goal->player == first && goal->must_win && openings.moves.empty()};
    } else if (goal && !unanswered.empty() && goal->player != first) {
      missing.gaps.push_back({first, std::move(unanswered)});
    } else if (goal && !unanswered.empty() && openings.is_silent()) {
      const bool is_needless = !sides[static_cast<int>(opponent(first))].is_silent() || !missing.gaps.empty() ||
                               !goal->is_met_by(result_of(calc_, match.position, first));
      if (!match.is_either || !is_needless) missing.gaps.push_back({first, {}});
    }
  }

  bool is_among(const std::vector<Value>& positions, const Value& position) {
    return std::ranges::any_of(positions, [&](const Value& other) { return other.same_as(position); }) ||
           std::ranges::any_of(positions, [&](const Value& other) { return is_same_position(calc_, other, position); });
  }

  /// Under misère play a position may be written without `misere`.
  Value position_in(const MatchPlan& match, const Value& written) {
    if (const std::optional<MisereGame> game = as_misere(match.position)) {
      return misere_game({to_misere_form(calc_, written), game->universe});
    }
    return loopy_game(calc_, to_loopy(calc_, written));
  }

  /// The first side, and those that are joined to it by an equality that holds under the match's own rules.
  std::vector<Value> forms_of(const MatchPlan& match, const Chain& chain) {
    std::vector<Value> forms = {position_in(match, chain.side(0))};
    for (std::size_t index = 0; index < chain.link_count() && chain.is_known(index + 1); ++index) {
      const Relation relation = chain.link(index).relation;
      if ((relation != Relation::equal && relation != Relation::identical) || !is_game(calc_, chain.side(index + 1)))
        break;
      forms.push_back(position_in(match, chain.side(index + 1)));
      if (!is_same_position(calc_, forms[0], forms.back())) forms.pop_back();
    }
    return forms;
  }

  void check_line(const MatchPlan& match, const PlayLine& line, Openings& openings) {
    using Fault = finding::WrongMatchMove::Fault;
    const std::optional<Goal>& goal = match.goal(line.first);
    if (line.ellipsis != no_node) {
      openings.ellipsis = line.ellipsis;
      if (!goal || goal->is_met_by(result_of(calc_, match.position, line.first))) return;
      return judge_.fail(line.moves[0],
                         finding::WrongMatchMove{Fault::no_good_move, line.first, {match.position}, {}, goal});
    }
    std::vector<Value> before = {match.position};
    std::array<std::vector<Value>, 2> faced;
    Player mover = line.first;
    for (const NodeId move : line.moves) {
      if (mover_of(tree_, move) != mover) return judge_.fail(move, finding::OutOfTurn{opponent(mover)});
      const NodeId cited = tree_.child(move);
      const NodeId text = tree_.kind(cited) == NodeKind::cited ? tree_.child(cited) : cited;
      Chain chain(judge_.interpreter, judge_.frame, text, true);
      std::vector<Value> after = judge_.interpreter.at(judge_.frame, text, [&] { return forms_of(match, chain); });
      const auto refuse = [&](Fault fault) {
        judge_.fail(move, finding::WrongMatchMove{fault, mover, before, after[0], goal});
      };
      const auto allows = [&](const Value& form) { return is_among(moves_in(calc_, form, mover), after[0]); };
      if (!judge_.interpreter.at(judge_.frame, move, [&] { return std::ranges::any_of(before, allows); })) {
        openings.is_excused = openings.is_excused || move == line.moves[0];
        return refuse(Fault::illegal);
      }
      if (move == line.moves[0]) openings.moves.push_back(after[0]);
      if (chain.link_count() > 0) check_links(judge_, chain);
      if (cited != text) check_citation(judge_, cited);
      faced[static_cast<int>(mover)].push_back(before[0]);
      if (goal && mover == goal->player) {
        if (!goal->is_met_by(result_of(calc_, after[0], opponent(mover)))) return refuse(Fault::misses_goal);
        const auto is_here = [&](const Value& earlier) { return earlier.same_as(after[0]); };
        if (goal->must_win && std::ranges::any_of(faced[static_cast<int>(opponent(mover))], is_here)) {
          return refuse(Fault::goes_round);
        }
      }
      before = std::move(after);
      mover = opponent(mover);
    }
  }

  void conclude() {
    for (const PlayLine& line : lines_) {
      if (line.has_case || line.has_error) continue;
      judge_.remark(tree_.span(line.item.clauses.front()), finding::EmptyRange{line.item.clauses.front()});
    }
    for (const auto& [ellipsis, tally] : tallies_) judge_.remark(tree_.span(ellipsis), tally);
    if (has_error_) return judge_.leave_unsettled();
    if (!lines_.empty() && std::ranges::all_of(lines_, [](const PlayLine& line) { return line.ellipsis != no_node; })) {
      judge_.remark(join(judge_.statement.span, tree_.span(head_.chain)), finding::NoArgument{});
    }
  }

  Judge& judge_;
  const Tree& tree_;
  Calculator& calc_;
  const Head& head_;
  std::vector<PlayLine> lines_;
  std::map<NodeId, finding::LeftToChecker> tallies_;
  bool has_error_ = false;
};

}  // namespace

bool is_about_a_match(Judge& judge, const Head& head) {
  const HeadSides sides(judge, head);
  return is_match_game(sides.game) || is_match_game(sides.other) ||
         (sides.is_outcome && sides.other.is(Value::Kind::object) && as_loopy_outcome(sides.other));
}

void check_match(Judge& judge, const Head& head) { MatchCheck(judge, head).run(); }

}  // namespace cgt
