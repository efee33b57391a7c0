#include "verdict/inspector.h"

#include <algorithm>

#include "prove/search/counterexamples.h"

namespace cgt {
namespace {

using Obstacle = Inspector::Obstacle;

/// What a piece of text needs from outside itself.
struct Needs {
  bool allows_holes = false;
  bool variables = false;
  Obstacle obstacle = Obstacle::none;

  void add(const Document& document, NodeId id, Span whole) {
    const Tree& tree = document.tree();
    const SyntaxNode& node = tree[id];
    if (node.kind == NodeKind::hole || (node.kind == NodeKind::relation && node.as<Relation>() == Relation::hole)) {
      if (!allows_holes) obstacle = Obstacle::broken;
    } else if (const Variable* variable = document.variable(id)) {
      variables |= whole == tree.span(id) || !whole.contains(tree.span(variable->declared));
      if (variable->is_parameter && obstacle == Obstacle::none) obstacle = Obstacle::parameter;
    } else if (const Definition* definition = node.kind == NodeKind::name ? document.definition(id) : nullptr) {
      variables |= definition->captured > 0;
      if (definition->broken) obstacle = Obstacle::broken;
    } else if (node.kind == NodeKind::name && document.binding(id).kind == Binding::Kind::none) {
      obstacle = Obstacle::broken;
    }
    for (const NodeId child : tree.children(id)) add(document, child, whole);
  }
};

/// The `for` and `where` clauses that govern a node, outermost first.
std::vector<NodeId> governing_clauses(const Document& document, const BoundStatement& statement, NodeId id) {
  const Tree& tree = document.tree();
  std::vector<NodeId> clauses;
  const Span span = tree.span(id);
  const auto add = [&](NodeId item) {
    for (const NodeId clause : Item(tree, item).clauses) {
      const bool is_inside = tree.span(clause).contains(span);
      if (!is_inside || tree.kind(id) == NodeKind::declared) clauses.push_back(clause);
      if (is_inside) return;
    }
  };
  add(statement.outer);
  for (const NodeId above : tree.path_to(span.begin)) {
    if (above == id) break;
    if (tree.kind(above) == NodeKind::ranged) add(above);
    const NodeId head = tree.kind(above) == NodeKind::play ? tree.child(above) : no_node;
    if (head != no_node && tree.kind(head) == NodeKind::claim && !tree.span(head).contains(span)) add(tree.child(head));
  }
  return clauses;
}

/// All the cases of a finite range, or the simplest of an endless one.
void each_early_case(Interpreter& interpreter, Frame& frame, const BoundStatement& statement,
                     const std::vector<NodeId>& clauses, FunctionRef<bool()> visit) {
  if (!is_endless(frame.document, clauses)) {
    interpreter.each_case(frame, clauses, visit);
    return;
  }
  int points_left = 1000;
  const prove::EndlessRange range(frame.document, clauses);
  prove::CounterexampleSearch(interpreter, frame.document, statement, range, {})
      .each_in_order([&](const prove::Point& point) {
        return range.each_case(interpreter, frame, clauses, point, visit) && --points_left > 0;
      });
}

Inspector::Sight blocked(Obstacle obstacle) {
  Inspector::Sight sight;
  sight.obstacle = obstacle;
  return sight;
}

bool is_expression(NodeKind kind) {
  return kind == NodeKind::ranged || (kind >= NodeKind::conditional && kind != NodeKind::relation &&
                                      kind != NodeKind::reason && kind != NodeKind::options);
}

}  // namespace

Inspector::Sight Inspector::within_each(NodeId id, FunctionRef<bool(Frame&, Sight&)> work, bool allows_holes) {
  const Tree& tree = document_.tree();
  const BoundStatement* statement = document_.statement_at(tree.span(id).begin);
  if (statement == nullptr) return blocked(Obstacle::broken);
  Needs needs;
  needs.allows_holes = allows_holes;
  needs.add(document_, id, tree.span(id));
  // A claim that uses no variable is still made only if there is a case.
  needs.variables |=
      tree.kind(statement->node) == NodeKind::claim && id == Item(tree, tree.child(statement->node)).body;
  const std::vector<NodeId> clauses =
      needs.variables ? governing_clauses(document_, *statement, id) : std::vector<NodeId>();
  for (const NodeId clause : clauses) needs.add(document_, clause, {});
  if (needs.obstacle != Obstacle::none) return blocked(needs.obstacle);

  Sight sight = blocked(Obstacle::no_case);
  Frame frame(document_, statement->frame_size);
  try {
    each_early_case(interpreter_, frame, *statement, clauses, [&] {
      const bool is_first = std::exchange(sight.obstacle, Obstacle::none) != Obstacle::none;
      const bool go_on = interpreter_.at(frame, id, [&] { return work(frame, sight); });
      if (!clauses.empty() && (is_first || !go_on)) sight.case_text = interpreter_.case_at(frame, id);
      return go_on;
    });
  } catch (const EvalError& error) {
    sight = blocked(Obstacle::broken);
    sight.error = error.diagnostic();
  }
  return sight;
}

Inspector::Sight Inspector::within(NodeId id, FunctionRef<void(Frame&, Sight&)> work) {
  return within_each(id, [&](Frame& frame, Sight& sight) { return work(frame, sight), false; });
}

Inspector::Sight Inspector::value(NodeId id, bool terms) {
  const Tree& tree = document_.tree();
  if (tree.kind(id) == NodeKind::claim) id = Item(tree, tree.child(id)).body;
  if (const Definition* definition = document_.definition(id)) {
    if (definition->kind == Definition::Kind::function) return blocked(Obstacle::parameter);
    if (definition->body == no_node) return blocked(Obstacle::broken);
    if (tree.kind(id) == NodeKind::declared) id = definition->body;
  }
  if (const Variable* variable = document_.variable(id)) {
    return within(id, [&](Frame& frame, Sight& sight) { sight.value = frame[variable->slot]; });
  }
  if (!is_expression(tree.kind(id)) ||
      (tree.kind(id) == NodeKind::ranged && tree.kind(tree.child(id)) == NodeKind::moves)) {
    return blocked(Obstacle::broken);
  }
  return within(id, [&](Frame& frame, Sight& sight) {
    sight.value = terms ? interpreter_.evaluate_terms(frame, id) : interpreter_.evaluate(frame, id);
  });
}

Inspector::Sight Inspector::link(NodeId relation) {
  const Tree& tree = document_.tree();
  const std::vector<NodeId> path = tree.path_to(tree.span(relation).begin);
  if (path.size() < 2 || path.back() != relation) return blocked(Obstacle::broken);
  const NodeId chain = path[path.size() - 2];
  const std::span<const NodeId> parts = tree.children(chain);
  const auto index = static_cast<std::size_t>(std::find(parts.begin(), parts.end(), relation) - parts.begin());
  return within(chain, [&](Frame& frame, Sight& sight) {
    std::vector<Value> sides;
    for (std::size_t i = 0; i < parts.size(); i += 2) sides.push_back(interpreter_.evaluate_side(frame, chain, i));
    sight.value = sides[index / 2];
    sight.right = sides[index / 2 + 1];
    sight.holds = interpreter_.link_holds(frame, chain, index, sight.value, sight.right,
                                          Interpreter::among_games(tree, chain, sides));
  });
}

}  // namespace cgt
