
#include "verdict/claims/table.h"

#include <algorithm>

#include "eval/relations.h"

namespace cgt {
namespace {

bool is_written_out(const Tree& tree, NodeId id) {
  const std::span<const NodeId> cells = tree.children(id);
  return tree.kind(id) == NodeKind::list &&
         std::none_of(cells.begin(), cells.end(), [&](NodeId cell) { return tree.kind(cell) == NodeKind::ranged; });
}

bool has_names(const Tree& tree, NodeId id) {
  const std::span<const NodeId> parts = tree.children(id);
  return tree.kind(id) == NodeKind::call ||
         std::any_of(parts.begin(), parts.end(), [&](NodeId part) { return has_names(tree, part); });
}

bool is_sequence(const Value& value) { return value.is(Value::Kind::list) || value.is(Value::Kind::string); }

bool has_same_shape(const Tree& tree, NodeId id, const Value& truth) {
  return is_written_out(tree, id) && is_sequence(truth) && truth.length() == tree.children(id).size();
}

class CellCheck {
 public:
  CellCheck(Judge& judge, NodeId chain) : judge_(judge), tree_(judge.tree), chain_(chain) {}

  bool has_found_one() const { return has_found_one_; }

  void check_row(NodeId row, const Value& written, const Value& truth) {
    const std::span<const NodeId> cells = tree_.children(row);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      place_.push_back(i + 1);
      check_cell(cells[i], written.member(i), truth.member(i));
      place_.pop_back();
    }
  }

 private:
  void check_cell(NodeId cell, const Value& written, const Value& truth) {
    if (has_same_shape(tree_, cell, truth)) return check_row(cell, written, truth);
    if (tree_.kind(cell) == NodeKind::hole) return;
    const auto is_right = [&] { return holds(judge_.calc, written, Relation::equal, truth, true); };
    if (!has_holes(tree_, cell) && judge_.interpreter.at(judge_.frame, cell, is_right)) return;

    judge_.fail(cell, finding::WrongCell{chain_, cell, place_, written, truth});
    has_found_one_ = true;
  }

  Judge& judge_;
  const Tree& tree_;
  NodeId chain_;
  bool has_found_one_ = false;
  std::vector<std::size_t> place_;
};

}  // namespace

bool fill_from(Judge& judge, NodeId id, Value& written, const Value& truth) {
  if (judge.tree.kind(id) == NodeKind::hole) {
    judge.answer(id, truth);
    written = truth;
    return true;
  }
  if (!has_holes(judge.tree, id)) return true;
  if (!has_same_shape(judge.tree, id, truth)) return false;
  std::vector<Value> cells = written.members();
  bool is_filled = true;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    is_filled &= fill_from(judge, judge.tree.child(id, i), cells[i], truth.member(i));
  }
  written = Value::of_list(std::move(cells));
  return is_filled;
}

bool find_wrong_cells(Judge& judge, NodeId chain, const Link& link) {
  const Tree& tree = judge.tree;
  const NodeId left = ungrouped(tree, link.left_node);
  const NodeId right = ungrouped(tree, link.right_node);
  const bool may_be_left = has_same_shape(tree, left, link.right);
  const bool may_be_right = has_same_shape(tree, right, link.left);
  if (!may_be_left && !may_be_right) return false;
  // Of two lists, the table is the one that computes nothing.
  const bool is_left = !may_be_right || (may_be_left && !has_holes(tree, right) &&
                                         (has_holes(tree, left) || (has_names(tree, right) && !has_names(tree, left))));
  CellCheck cells(judge, chain);
  cells.check_row(is_left ? left : right, is_left ? link.left : link.right, is_left ? link.right : link.left);
  return cells.has_found_one();
}

}  // namespace cgt
