#include "eval/domain.h"

#include <algorithm>

#include "eval/call.h"

namespace cgt {

std::optional<Domain> domain_of(const Document& document, NodeId source) {
  const Tree& tree = document.tree();
  source = ungrouped(tree, source);
  const bool is_call = tree.kind(source) == NodeKind::call;
  const NodeId name = is_call ? tree.child(source) : source;
  const Binding& binding = document.binding(name);
  if (tree.kind(name) != NodeKind::name || binding.kind != Binding::Kind::builtin) return std::nullopt;
  const std::size_t arguments = is_call ? tree.children(source).size() - 1 : 0;
  const Builtin& builtin = builtins()[binding.index];
  return arguments == builtin.least_arguments ? builtin.domain : std::nullopt;
}

bool is_endless(const Document& document, std::span<const NodeId> clauses) {
  const Tree& tree = document.tree();
  return std::ranges::any_of(clauses, [&](NodeId clause) {
    return tree.kind(clause) == NodeKind::for_clause && domain_of(document, tree.children(clause).back());
  });
}

}  // namespace cgt
