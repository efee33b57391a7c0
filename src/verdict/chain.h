#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "eval/interpreter.h"

namespace cgt {

/// One relation between two sides, in one case.
struct Link {
  NodeId left_node = no_node;
  NodeId relation_node = no_node;
  NodeId right_node = no_node;
  Relation relation = Relation::equal;
  Value left;
  Value right;
};

/// The sides of a `chain` node, evaluated in one case. Any other expression is a chain of one side and no link.
class Chain {
 public:
  /// With `terms`, as in a play, each side keeps its terms, and an error is thrown. Otherwise it is kept, and its side
  /// is of kind `none`, as a hole is.
  Chain(Interpreter& interpreter, Frame& frame, NodeId node, bool terms = false);

  NodeId node() const { return node_; }
  bool is_among_games() const { return among_games_; }
  const std::optional<EvalError>& error() const { return error_; }

  std::size_t link_count() const { return sides_.size() - 1; }
  const Value& side(std::size_t index) const { return sides_[index]; }
  NodeId side_node(std::size_t index) const;
  /// Between the sides `index` and `index + 1`.
  Link link(std::size_t index) const;
  NodeId relation_node(std::size_t index) const { return tree_->child(node_, 2 * index + 1); }
  /// False if a hole or an error is in the way.
  bool holds(Interpreter& interpreter, Frame& frame, std::size_t index) const;

  /// Whether the side has holes that are not filled.
  bool is_open(std::size_t side) const { return !open_.empty() && open_[side]; }
  bool is_known(std::size_t side) const { return !sides_[side].is(Value::Kind::none) && !is_open(side); }
  void fill(std::size_t side, Value value);

 private:
  const Tree* tree_;
  NodeId node_;
  std::vector<Value> sides_;
  std::vector<bool> open_;  ///< Empty if no side has a hole.
  bool among_games_ = false;
  std::optional<EvalError> error_;
};

/// Whether the node is a hole, or a list with one among its cells.
bool has_holes(const Tree& tree, NodeId id);

/// The strongest relation that holds between the two sides.
Relation true_relation(Calculator& calc, const Link& link);

}  // namespace cgt
