#include "verdict/chain.h"

#include <algorithm>
#include <utility>

#include "eval/coerce.h"
#include "eval/relations.h"

namespace cgt {

Chain::Chain(Interpreter& interpreter, Frame& frame, NodeId node, bool terms) : tree_(&frame.tree), node_(node) {
  const Tree& tree = frame.tree;
  const bool is_chain = tree.kind(node) == NodeKind::chain;
  sides_.resize(is_chain ? tree[node].child_count / 2 + 1 : 1);
  for (std::size_t i = 0; i < sides_.size(); ++i) {
    try {
      sides_[i] = terms      ? interpreter.evaluate_terms(frame, side_node(i))
                  : is_chain ? interpreter.evaluate_side(frame, node, 2 * i)
                             : interpreter.evaluate(frame, node);
    } catch (const EvalError& error) {
      if (terms) throw;
      if (!error_) error_ = error;
    }
    if (!has_holes(tree, side_node(i))) continue;
    open_.resize(sides_.size());
    open_[i] = true;
  }
  among_games_ = is_chain && Interpreter::among_games(tree, node, sides_);
}

NodeId Chain::side_node(std::size_t index) const {
  return tree_->kind(node_) == NodeKind::chain ? tree_->child(node_, 2 * index) : node_;
}

Link Chain::link(std::size_t index) const {
  const NodeId relation = relation_node(index);
  return {side_node(index), relation,         side_node(index + 1), (*tree_)[relation].as<Relation>(),
          sides_[index],    sides_[index + 1]};
}

bool Chain::holds(Interpreter& interpreter, Frame& frame, std::size_t index) const {
  return is_known(index) && is_known(index + 1) &&
         interpreter.link_holds(frame, node_, 2 * index + 1, sides_[index], sides_[index + 1], among_games_);
}

void Chain::fill(std::size_t side, Value value) {
  sides_[side] = std::move(value);
  open_[side] = false;
}

bool has_holes(const Tree& tree, NodeId id) {
  if (tree.kind(id) != NodeKind::list) return tree.kind(id) == NodeKind::hole;
  return std::ranges::any_of(tree.children(id), [&](NodeId cell) { return has_holes(tree, cell); });
}

Relation true_relation(Calculator& calc, const Link& link) {
  const auto is_ordered = [&](const Value& value) { return algebra_of(calc, value).rank() != Algebra::Rank::none; };
  if (is_ordered(link.left) && is_ordered(link.right)) return relation_for(order_of(calc, link.left, link.right));
  return equal_values(calc, link.left, link.right) ? Relation::equal : Relation::not_equal;
}

}  // namespace cgt
