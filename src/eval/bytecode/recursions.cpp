#include "eval/bytecode/recursions.h"

#include <algorithm>
#include <unordered_set>

#include "base/function_ref.h"

namespace cgt::bytecode {
namespace {

/// Whether `is_it` holds for the node or for one within it.
bool any_within(const Tree& tree, NodeId id, FunctionRef<bool(NodeId)> is_it) {
  return is_it(id) ||
         std::ranges::any_of(tree.children(id), [&](NodeId part) { return any_within(tree, part, is_it); });
}

const Definition* definition_named(const Document& document, NodeId id) {
  return document.tree().kind(id) == NodeKind::name ? document.definition(id) : nullptr;
}

const Variable* variable_called(const Document& document, NodeId id) {
  return document.tree().kind(id) == NodeKind::call ? document.variable(document.tree().child(id)) : nullptr;
}

/// Gathers the expressions that the members of a result's sets are made of, and says whether there is such a set.
bool gather_members(const Tree& tree, NodeId id, std::vector<NodeId>& members) {
  const auto gather_locals = [&](const Item& item) {
    for (const NodeId clause : item.clauses) {
      if (tree.kind(clause) == NodeKind::with_clause) members.push_back(clause);
    }
  };
  const std::span<const NodeId> parts = tree.children(id);
  bool has_set = tree.kind(id) == NodeKind::set;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (tree.kind(id) == NodeKind::set) {
      const Item item(tree, parts[i]);
      members.push_back(item.body);
      gather_locals(item);
    }
    const bool is_branch = tree.kind(id) == NodeKind::conditional && (i % 2 == 1 || i + 1 == parts.size());
    if (is_branch || tree.kind(id) == NodeKind::group) has_set |= gather_members(tree, parts[i], members);
  }
  if (const Item item(tree, id); item.body != id && !item.has_cases() && gather_members(tree, item.body, members)) {
    gather_locals(item);
    return true;
  }
  return has_set;
}

}  // namespace

Recursions::Recursions(const Document& document) {
  for (const Definition& user : document.definitions()) {
    if (user.kind != Definition::Kind::function || user.body == no_node) continue;
    any_within(document.tree(), user.body, [&](NodeId id) {
      const Definition* used = definition_named(document, id);
      if (used == nullptr || used->document != &document || used->node < user.node) return false;
      if (stretches_.empty() || stretches_.back().second < user.node) stretches_.emplace_back(user.node, used->node);
      stretches_.back().second = std::max(stretches_.back().second, used->node);
      return false;
    });
  }
}

bool Recursions::is_spanned(const Definition& definition) const {
  const auto stretch = std::ranges::lower_bound(stretches_, definition.node, {}, &std::pair<NodeId, NodeId>::second);
  return stretch != stretches_.end() && stretch->first <= definition.node;
}

bool Recursions::may_recur(const Definition& function) const {
  const Document& document = *function.document;
  const auto calls_a_variable = [&](NodeId id) { return variable_called(document, id) != nullptr; };
  return is_spanned(function) ||
         (function.body != no_node && any_within(document.tree(), function.body, calls_a_variable));
}

bool Recursions::is_impartial_ruleset(const Definition& function, Budget& budget) const {
  const Document& document = *function.document;
  std::vector<NodeId> waiting;
  if (!is_spanned(function) || function.body == no_node) return false;
  gather_members(document.tree(), function.body, waiting);
  std::unordered_set<const Definition*> seen;
  const auto leads_back = [&](NodeId id) {
    budget.poll();
    const Definition* used = definition_named(document, id);
    if (used == nullptr || used->document != &document || used->body == no_node) return false;
    if (is_spanned(*used) && seen.insert(used).second) waiting.push_back(used->body);
    return used == &function;
  };
  while (!waiting.empty()) {
    const NodeId next = waiting.back();
    waiting.pop_back();
    if (any_within(document.tree(), next, leads_back)) return true;
  }
  return false;
}

bool calls_parameter(const Definition& function, std::uint32_t index) {
  return function.body != no_node && any_within(function.document->tree(), function.body, [&](NodeId id) {
           const Variable* callee = variable_called(*function.document, id);
           return callee != nullptr && callee->is_parameter && callee->slot == function.captured + index;
         });
}

}  // namespace cgt::bytecode
