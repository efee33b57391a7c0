#include "explain/proof/head.h"

#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/relations.h"

namespace cgt {

std::optional<Player> Contest::winner(Player first) const {
  const Prospect said = prospect(first);
  if (said == Prospect::unsaid) return std::nullopt;
  return said == Prospect::loses ? opponent(first) : first;
}

NodeId outcome_argument(const Document& document, NodeId id) {
  const Tree& tree = document.tree();
  const NodeId call = ungrouped(tree, id);
  if (tree.kind(call) != NodeKind::call || tree.children(call).size() != 2) return no_node;
  const Binding& function = document.binding(tree.child(call));
  const bool is_outcome = function.kind == Binding::Kind::builtin && builtins()[function.index].name == "outcome";
  return is_outcome ? tree.child(call, 1) : no_node;
}

Head::Head(Judge& judge, NodeId claim) : judge_(judge) {
  const Tree& tree = judge.tree;
  const Item item(tree, tree.child(claim));
  chain_ = ungrouped(tree, item.body);
  clauses_ = item.clauses;
  const auto refuse = [&](NodeId place, std::string message, std::string note) {
    Diagnostic diagnostic(Code::type_error, tree.span(place), std::move(message));
    diagnostic.note(std::move(note));
    throw EvalError(std::move(diagnostic));
  };
  if (tree.kind(chain_) != NodeKind::chain) {
    refuse(chain_, "`play` needs a claim about who wins",
           "write one such as `play G = H`, `play G > 0` or `play outcome(G) = N`");
  }
  if (tree.children(chain_).size() > 3) {
    refuse(tree.child(chain_, 3), "`play` shows one relation at a time", "give each link a `play` of its own");
  }
  const NodeId sign = tree.child(chain_, 1);
  const auto relation = tree[sign].as<Relation>();
  if (!is_comparison(relation)) {
    refuse(sign, formatted("a strategy shows who wins, so it cannot show `{}`", spelling_of(relation)),
           relation == Relation::identical
               ? "`===` compares forms, which winning cannot tell apart; use `=`, or state the claim without `play`"
               : "for an outcome, write `play outcome(G) = P` rather than `play G in P`");
  }
  if (relation != Relation::equal && (outcome_argument(judge.document, tree.child(chain_, 0)) != no_node ||
                                      outcome_argument(judge.document, tree.child(chain_, 2)) != no_node)) {
    refuse(sign, "in a `play`, an outcome goes with `=`", "or compare the game with 0, as in `play G >= 0`");
  }
}

Form Head::game_at(NodeId id) const {
  const Value value = judge_.interpreter.evaluate_terms(judge_.frame, id);
  return judge_.interpreter.at(judge_.frame, id, [&] { return to_form(judge_.calc, value); });
}

Contest Head::contest() const {
  const Tree& tree = judge_.tree;
  const NodeId left = tree.child(chain_, 0);
  const NodeId right = tree.child(chain_, 2);
  for (const auto& [call, other] : {std::pair(left, right), std::pair(right, left)}) {
    const NodeId game = outcome_argument(judge_.document, call);
    if (game == no_node) continue;
    const Value outcome = judge_.interpreter.evaluate(judge_.frame, other);
    if (!outcome.is(Value::Kind::outcome)) {
      judge_.interpreter.at(judge_.frame, other, [&] { expected(judge_.calc, "an outcome (L, R, N or P)", outcome); });
    }
    return {game_at(game), relation_to_zero(outcome.outcome())};
  }
  const Form minuend = game_at(left);
  return {difference_form(judge_.calc, minuend, game_at(right)), tree[tree.child(chain_, 1)].as<Relation>()};
}

}  // namespace cgt
