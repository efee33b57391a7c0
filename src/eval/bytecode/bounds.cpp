#include "eval/bytecode/bounds.h"

#include <algorithm>

namespace cgt::bytecode {
namespace {

bool is_variable(const Document& document, NodeId id, std::uint32_t slot) {
  const Binding& binding = document.binding(id);
  return document.tree().kind(id) == NodeKind::name && binding.kind == Binding::Kind::variable && binding.slot == slot;
}

bool mentions(const Document& document, NodeId id, std::uint32_t slot) {
  return is_variable(document, id, slot) ||
         std::ranges::any_of(document.tree().children(id), [&](NodeId part) { return mentions(document, part, slot); });
}

/// Whether the node is the variable, or a numeral times it.
bool is_multiple(const Document& document, NodeId id, std::uint32_t slot) {
  const Tree& tree = document.tree();
  const std::span<const NodeId> parts = tree.children(id);
  if (tree.kind(id) != NodeKind::product) return is_variable(document, id, slot);
  return parts.size() == 2 && tree.kind(parts[0]) == NodeKind::number && tree.small_number(parts[0]) &&
         tree[parts[1]].joint == Joint::times && is_variable(document, parts[1], slot);
}

bool never_falls(const Document& document, NodeId id, std::uint32_t slot) {
  const Tree& tree = document.tree();
  if (tree.kind(id) != NodeKind::sum) return is_multiple(document, id, slot);
  return std::ranges::all_of(tree.children(id), [&](NodeId term) {
    return !mentions(document, term, slot) || (tree[term].joint != Joint::minus && is_multiple(document, term, slot));
  });
}

}  // namespace

NodeId upper_bound_in(const Document& document, NodeId clause, std::uint32_t slot) {
  const Tree& tree = document.tree();
  if (tree.kind(clause) != NodeKind::where_clause) return no_node;
  const NodeId chain = tree.child(clause);
  const std::span<const NodeId> parts = tree.children(chain);
  if (tree.kind(chain) != NodeKind::chain || parts.size() != 3) return no_node;
  const auto relation = tree[parts[1]].as<Relation>();
  const bool is_bound = (relation == Relation::less || relation == Relation::less_equal) &&
                        never_falls(document, parts[0], slot) && !mentions(document, parts[2], slot);
  return is_bound ? chain : no_node;
}

}  // namespace cgt::bytecode
