#include "prove/translate/plays.h"

#include <array>
#include <optional>

#include "eval/builtins/builtin.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"
#include "prove/translate/reasons.h"

namespace cgt::prove {
namespace {

Player mover_at(const Tree& tree, NodeId move) {
  return tree[move].as<Mover>() == Mover::left ? Player::left : Player::right;
}

/// Whether the player loses, going first.
Term loses_first(Term position, Player player) {
  return at_least_zero(player == Player::right ? position : opposite(position));
}

/// The G of `outcome(G)`.
NodeId game_of_outcome(const Scope& scope, NodeId side) {
  const NodeId call = ungrouped(scope.tree, side);
  if (scope.tree.kind(call) != NodeKind::call || scope.tree[call].child_count != 2) return no_node;
  const Binding& callee = scope.document.binding(scope.tree.child(call));
  const bool is_outcome = callee.kind == Binding::Kind::builtin && builtins()[callee.index].name == "outcome";
  return is_outcome ? scope.tree.child(call, 1) : no_node;
}

class Play {
 public:
  Play(Translator& translator, Scope& scope)
      : translator_(translator), scope_(scope), tree_(scope.tree), terms_(translator.terms()) {}

  Term truth(NodeId play) {
    Term all = read_head(ungrouped(tree_, Item(tree_, tree_.child(tree_.child(play))).body));
    bool has_moves = false;
    for (const NodeId line : tree_.children(play).subspan(1)) {
      const Item item(tree_, tree_.child(line));
      const std::span<const NodeId> moves = tree_.children(item.body);
      const bool is_ellipsis = tree_.kind(tree_.child(moves[0])) == NodeKind::ellipsis;
      has_moves = has_moves || !is_ellipsis;
      translator_.each_case(scope_, item.clauses, {terms_.truth(true)}, [&](const Range& range) {
        if (range.variables.size() != range.binders.size()) translator_.give_up("a line with an endless range");
        Opening opening{{terms_.truth(true), range.guard, range.binders}, {}};
        if (!is_ellipsis)
          all = all && !some(collect(terms_, {{!line_is_right(moves, opening), range.guard, range.binders}}));
        openings_[static_cast<std::size_t>(mover_at(tree_, moves[0]))].push_back(opening);
      });
    }
    return all && terms_.truth(has_moves) && is_covered(Player::left) && is_covered(Player::right);
  }

 private:
  struct Opening {
    Family cases;
    Term position;  ///< Missing for `...`.
  };

  Term game_at(NodeId id) { return translator_.to_form(translator_.evaluate_terms(scope_, id)); }

  Term read_head(NodeId chain) {
    if (tree_.kind(chain) != NodeKind::chain || tree_[chain].child_count != 3)
      translator_.give_up("this head of a play");
    auto relation = tree_[tree_.child(chain, 1)].as<Relation>();
    for (const std::size_t side : {0, 2}) {
      const NodeId game = game_of_outcome(scope_, tree_.child(chain, side));
      if (game == no_node || position_.exists()) continue;
      const Symbolic outcome = translator_.evaluate(scope_, tree_.child(chain, 2 - side));
      if (relation != Relation::equal || !outcome.known.is(Value::Kind::outcome))
        translator_.give_up("an outcome that varies");
      constexpr Relation relations[] = {Relation::greater, Relation::less, Relation::confused, Relation::equal};
      relation = relations[static_cast<std::size_t>(outcome.known.outcome())];
      position_ = game_at(game);
    }
    if (!position_.exists()) {
      const Term minuend = game_at(tree_.child(chain, 0));
      position_ = disjunctive_sum({minuend, negative(game_at(tree_.child(chain, 2)))});
    }
    if (relation == Relation::not_equal || relation > Relation::greater_confused)
      translator_.give_up("a play of this relation");
    const auto among = [&](Relation a, Relation b, Relation c) {
      return relation == a || relation == b || relation == c;
    };
    if (among(Relation::equal, Relation::less, Relation::less_equal)) winner(Player::left) = Player::right;
    if (among(Relation::greater, Relation::confused, Relation::greater_confused)) winner(Player::left) = Player::left;
    if (among(Relation::equal, Relation::greater, Relation::greater_equal)) winner(Player::right) = Player::left;
    if (among(Relation::less, Relation::confused, Relation::less_confused)) winner(Player::right) = Player::right;
    const Symbolic zero = Symbolic::of_number(terms_.number(0));
    return translator_.holds(Symbolic::of_game(position_), relation, zero) &&
           reasons_are_right(translator_, scope_, chain);
  }

  /// Who wins if this player starts, where the head says.
  std::optional<Player>& winner(Player first) { return winners_[static_cast<std::size_t>(first)]; }

  Term line_is_right(std::span<const NodeId> moves, Opening& opening) {
    const Player first = mover_at(tree_, moves[0]);
    Player turn = first;
    Term all = terms_.truth(true);
    std::vector<Term> before{position_};
    for (const NodeId move : moves) {
      if (mover_at(tree_, move) != turn) return terms_.truth(false);
      const NodeId cited = tree_.child(move);
      const NodeId text = tree_.kind(cited) == NodeKind::cited ? tree_.child(cited) : cited;
      std::vector<Term> after;
      all = all && read_position(text, after) && reasons_are_right(translator_, scope_, cited);
      Term is_legal = terms_.truth(false);
      for (const Term form : before) is_legal = is_legal || has_option_like(form, turn, after[0]);
      all = all && is_legal;
      if (winner(first) == turn) all = all && loses_first(after[0], opponent(turn));
      if (!opening.position.exists()) opening.position = after[0];
      before = std::move(after);
      turn = opponent(turn);
    }
    return all;
  }

  /// That its chain holds. `forms` gets the first side, and those that are joined to it by `=`.
  Term read_position(NodeId text, std::vector<Term>& forms) {
    Term all = terms_.truth(true);
    if (tree_.kind(text) != NodeKind::chain) return forms.push_back(game_at(text)), all;
    const std::vector<Symbolic> sides = translator_.sides_of(scope_, text, true);
    forms.push_back(translator_.to_form(sides[0]));
    for (std::size_t link = 1; link < sides.size(); ++link) {
      all = all && translator_.link_holds(scope_, text, sides, 2 * link - 1);
      const bool is_equation = tree_[tree_.child(text, 2 * link - 1)].as<Relation>() == Relation::equal;
      if (is_equation && forms.size() == link) forms.push_back(translator_.to_form(sides[link]));
    }
    return all;
  }

  Term is_covered(Player first) {
    if (!winner(first)) return terms_.truth(true);
    const auto has_line = [&](Term move) {
      std::vector<Family> lines;
      for (const Opening& opening : openings_[static_cast<std::size_t>(first)]) {
        lines.push_back(opening.cases);
        if (move.exists() && opening.position.exists()) lines.back().member = equal_games(move, opening.position);
      }
      return some(collect(terms_, lines));
    };
    return winner(first) == first ? has_line({}) : every_option(position_, first, has_line);
  }

  Translator& translator_;
  Scope& scope_;
  const Tree& tree_;
  Terms& terms_;
  Term position_;
  std::array<std::optional<Player>, 2> winners_;
  std::array<std::vector<Opening>, 2> openings_;
};

}  // namespace

Term play_is_right(Translator& translator, Scope& scope, NodeId play) { return Play(translator, scope).truth(play); }

}  // namespace cgt::prove
