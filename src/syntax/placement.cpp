#include "syntax/placement.h"

#include <vector>

namespace cgt {
namespace {

bool is_hole(const SyntaxNode& node) {
  return node.kind == NodeKind::hole || (node.kind == NodeKind::relation && node.as<Relation>() == Relation::hole);
}

bool is_endless(const SyntaxNode& node) {
  return node.kind == NodeKind::progression && node.as<Progression>() == Progression::endless;
}

/// An endless list is no value by itself: only the Simplicity Rule can use one. It may have brackets of its own.
std::optional<Diagnostic> misplaced_endless_list(const Tree& tree, NodeId parent) {
  if (tree.kind(parent) == NodeKind::options) return std::nullopt;
  for (const NodeId child : tree.children(parent)) {
    const bool is_list = tree.kind(child) == NodeKind::list && !tree.children(child).empty();
    if (is_list ? is_endless(tree[tree.children(child).back()])
                : is_endless(tree[child]) && tree.kind(parent) != NodeKind::list) {
      return Diagnostic(Code::syntax, tree.span(child), "a list that never ends can only be the options of a player")
          .note("as in {0, 1, 2, ... | }; elsewhere give its last term, or write `for all integers n`");
    }
  }
  return std::nullopt;
}

/// Marks the holes and reasons that are in their places.
class Placement {
 public:
  Placement(const Tree& tree, NodeId first, NodeId root) : tree_(tree), first_(first), allowed_(root - first + 1) {}

  bool is_allowed(NodeId id) const { return allowed_[id - first_]; }

  void visit_sentence(NodeId id, bool may_have_holes) {
    const NodeKind kind = tree_.kind(id);
    if (kind != NodeKind::claim && kind != NodeKind::line) return;
    id = tree_.child(id);
    if (tree_.kind(id) == NodeKind::ranged) id = tree_.child(id);
    if (kind == NodeKind::claim) {
      allow_reasons(id);
      if (may_have_holes) allow_holes(id, 0);
      return;
    }
    for (const NodeId move : tree_.children(id)) {
      if (tree_.kind(tree_.child(move)) == NodeKind::chain) allow_reasons(tree_.child(move));
      allow_holes(tree_.child(move), 2);
    }
  }

 private:
  void allow_reasons(NodeId id) {
    const NodeKind kind = tree_.kind(id);
    if (kind == NodeKind::reason) allowed_[id - first_] = true;
    const std::span<const NodeId> parts = tree_.children(id);
    const bool is_logic = kind >= NodeKind::conditional && kind <= NodeKind::negation;
    for (const NodeId part : parts) {
      const NodeKind below = tree_.kind(part);
      if (is_logic || below == NodeKind::relation || below == NodeKind::reason) allow_reasons(part);
    }
  }

  void allow_holes(NodeId chain, std::size_t first_side) {
    if (tree_.kind(chain) != NodeKind::chain) return;
    const std::span<const NodeId> parts = tree_.children(chain);
    std::vector<std::vector<NodeId>> holes(parts.size());
    for (std::size_t i = 0; i < parts.size(); i += 2) collect_cells(parts[i], holes[i]);
    for (std::size_t i = 1; i < parts.size(); i += 2) {
      allowed_[parts[i] - first_] = true;
      if (!takes_a_hole(tree_[parts[i]].as<Relation>()) || holes[i - 1].empty() == holes[i + 1].empty()) continue;
      const std::size_t side = holes[i - 1].empty() ? i + 1 : i - 1;
      if (side < first_side) continue;
      for (const NodeId hole : holes[side]) allowed_[hole - first_] = true;
    }
  }

  void collect_cells(NodeId id, std::vector<NodeId>& holes) const {
    if (tree_.kind(id) == NodeKind::hole) holes.push_back(id);
    if (tree_.kind(id) != NodeKind::list) return;
    const std::span<const NodeId> cells = tree_.children(id);
    for (const NodeId cell : cells) {
      if (tree_.kind(cell) == NodeKind::ranged) return;
    }
    for (const NodeId cell : cells) collect_cells(cell, holes);
  }

  const Tree& tree_;
  NodeId first_;
  std::vector<bool> allowed_;
};

}  // namespace

std::optional<Diagnostic> misplaced_part(const Tree& tree, NodeId first, NodeId root, bool is_play_head) {
  std::optional<Placement> placement;
  for (NodeId id = first; id <= root; ++id) {
    if (std::optional<Diagnostic> diagnostic = misplaced_endless_list(tree, id)) return diagnostic;
    if (!is_hole(tree[id]) && tree.kind(id) != NodeKind::reason) continue;
    if (!placement) placement.emplace(tree, first, root).visit_sentence(root, !is_play_head);
    if (placement->is_allowed(id)) continue;
    if (!is_hole(tree[id])) {
      return Diagnostic(Code::syntax, tree.span(id),
                        "a reason belongs right after a link of a claim: outside any bracket, and before any `for`");
    }
    Diagnostic diagnostic(Code::syntax, tree.span(id), "a hole cannot stand here");
    diagnostic.note(is_play_head
                        ? "a play starts from a whole claim; find the answer in a statement of its own"
                        : "`?` may be a whole side of a claim's `=` or `===`, a cell of a table there, or a relation");
    return diagnostic;
  }
  return std::nullopt;
}

}  // namespace cgt
