#include "eval/domain.h"

#include <algorithm>

#include "eval/call.h"

namespace cgt {
namespace {

struct DomainName {
  std::string_view name;
  std::size_t arguments;
  Domain domain;
};

/// With an argument, `graphs` is finite.
constexpr DomainName domain_names[] = {{"naturals", 0, Domain::naturals},
                                       {"integers", 0, Domain::integers},
                                       {"numbers", 0, Domain::numbers},
                                       {"games", 0, Domain::games},
                                       {"impartial_games", 0, Domain::impartial_games},
                                       {"all_small_games", 0, Domain::all_small_games},
                                       {"words", 1, Domain::words},
                                       {"boards", 1, Domain::boards},
                                       {"graphs", 0, Domain::graphs}};

}  // namespace

std::optional<Domain> domain_of(const Document& document, NodeId source) {
  const Tree& tree = document.tree();
  source = ungrouped(tree, source);
  const bool is_call = tree.kind(source) == NodeKind::call;
  const NodeId name = is_call ? tree.child(source) : source;
  const Binding& binding = document.binding(name);
  if (tree.kind(name) != NodeKind::name || binding.kind != Binding::Kind::builtin) return std::nullopt;
  const std::size_t arguments = is_call ? tree.children(source).size() - 1 : 0;
  for (const DomainName& each : domain_names) {
    if (each.arguments == arguments && each.name == builtins()[binding.index].name) return each.domain;
  }
  return std::nullopt;
}

bool is_endless(const Document& document, std::span<const NodeId> clauses) {
  const Tree& tree = document.tree();
  return std::ranges::any_of(clauses, [&](NodeId clause) {
    return tree.kind(clause) == NodeKind::for_clause && domain_of(document, tree.children(clause).back());
  });
}

}  // namespace cgt
