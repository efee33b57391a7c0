#include "verdict/play/head.h"

#include "eval/coerce.h"
#include "eval/relations.h"
#include "verdict/logic.h"

namespace cgt {

std::optional<Head> Head::of(Judge& judge) {
  using Fault = finding::UnplayableClaim::Fault;
  const Tree& tree = judge.tree;
  const Item item(tree, tree.child(tree.child(judge.statement.node)));
  const NodeId chain = ungrouped(tree, item.body);
  const auto refuse = [&](NodeId place, Fault fault, Relation relation = Relation::equal) {
    judge.remark(tree.span(place), finding::UnplayableClaim{fault, relation});
    judge.leave_unsettled();
    return std::nullopt;
  };
  const std::span<const NodeId> parts = tree.children(chain);
  if (tree.kind(chain) != NodeKind::chain) return refuse(chain, Fault::no_link);
  if (parts.size() > 3) return refuse(parts[3], Fault::several_links);
  const auto relation = tree[parts[1]].as<Relation>();
  if (!is_comparison(relation)) return refuse(parts[1], Fault::no_comparison, relation);
  const auto is_outcome = [&](NodeId side) { return outcome_argument(judge.document, side) != no_node; };
  if (relation != Relation::equal && (is_outcome(parts[0]) || is_outcome(parts[2]))) {
    return refuse(parts[1], Fault::outcome_without_equals);
  }
  return Head{chain, item.clauses};
}

Contest Head::contest(Interpreter& interpreter, Frame& frame) const {
  Calculator& calc = interpreter.calculator();
  const auto game_at = [&](NodeId id) {
    const Value value = interpreter.evaluate_terms(frame, id);
    return interpreter.at(frame, id, [&] { return to_form(calc, value); });
  };
  const std::span<const NodeId> parts = frame.tree.children(chain);
  for (const auto& [call, other] : {std::pair(parts[0], parts[2]), std::pair(parts[2], parts[0])}) {
    const NodeId game = outcome_argument(frame.document, call);
    if (game == no_node) continue;
    const Value outcome = interpreter.evaluate(frame, other);
    if (!outcome.is(Value::Kind::outcome)) {
      interpreter.at(frame, other, [&] { expected(calc, "an outcome (L, R, N or P)", outcome); });
    }
    return {game_at(game), relation_to_zero(outcome.outcome())};
  }
  const Form minuend = game_at(parts[0]);
  return {difference_form(calc, minuend, game_at(parts[2])), frame.tree[parts[1]].as<Relation>()};
}

}  // namespace cgt
