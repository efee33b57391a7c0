#include "explain/table.h"

#include <algorithm>

#include "base/format.h"
#include "eval/relations.h"
#include "explain/false_claim.h"
#include "explain/phrases.h"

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
  CellCheck(Judge& judge, bool may_fix) : judge_(judge), tree_(judge.tree), may_fix_(may_fix) {}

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

    const std::string where = place_.size() == 2 ? formatted("row {}, column {}", place_[0], place_[1])
                              : is_sequence(truth) && place_.size() == 1 ? formatted("row {}", place_[0])
                                                                         : formatted("member {}", place_.back());
    const std::optional<ShortText> value = judge_.value_text(truth);
    Diagnostic diagnostic(Code::false_claim, tree_.span(cell),
                          value ? formatted("{} is {}, not {}", where, value->text, judge_.quote(cell))
                                : formatted("{} is not {}", where, judge_.quote(cell)));
    if (is_sequence(truth) && is_sequence(written) && truth.length() != written.length()) {
      diagnostic.note(formatted("it has {}, not {}", counted(truth.size(), "member"), written.size()));
    } else if (const std::string worth = worth_of(judge_, cell, written); !worth.empty()) {
      diagnostic.note(worth);
    }
    if (const auto source = may_fix_ && value ? judge_.source_for(truth, cell) : std::nullopt) {
      diagnostic.fix("write " + value->text, diagnostic.span, *source);
    }
    judge_.report(cell, std::move(diagnostic));
  }

  Judge& judge_;
  const Tree& tree_;
  bool may_fix_;
  std::vector<std::size_t> place_;
};

}  // namespace

bool has_holes(const Tree& tree, NodeId id) {
  const std::span<const NodeId> cells = tree.children(id);
  if (tree.kind(id) != NodeKind::list) return tree.kind(id) == NodeKind::hole;
  return std::any_of(cells.begin(), cells.end(), [&](NodeId cell) { return has_holes(tree, cell); });
}

bool fill_from(Judge& judge, NodeId id, Value& written, const Value& truth) {
  if (judge.tree.kind(id) == NodeKind::hole) {
    judge.answer_hole(id, truth);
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

bool report_wrong_cells(Judge& judge, const Link& link, bool may_fix) {
  const Tree& tree = judge.tree;
  const NodeId left = ungrouped(tree, link.left_node);
  const NodeId right = ungrouped(tree, link.right_node);
  const bool may_be_left = has_same_shape(tree, left, link.right);
  const bool may_be_right = has_same_shape(tree, right, link.left);
  if (!may_be_left && !may_be_right) return false;
  // Of two lists, the table is the one that computes nothing.
  const bool is_left = !may_be_right || (may_be_left && !has_holes(tree, right) &&
                                         (has_holes(tree, left) || (has_names(tree, right) && !has_names(tree, left))));
  const std::size_t said = judge.verdict.diagnostics.size();
  CellCheck(judge, may_fix)
      .check_row(is_left ? left : right, is_left ? link.left : link.right, is_left ? link.right : link.left);
  return judge.verdict.diagnostics.size() > said;
}

}  // namespace cgt
