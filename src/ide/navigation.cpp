#include "ide/navigation.h"

#include <map>
#include <set>

#include "base/file_system.h"
#include "ide/context.h"

namespace cgt::ide {

NodeId name_at(const Document& document, std::uint32_t offset) {
  for (const std::uint32_t place : {offset, offset - 1}) {
    const std::vector<NodeId> path = document.tree().path_to(place);
    if (!path.empty() && has_symbol(document.tree()[path.back()])) return path.back();
  }
  return no_node;
}

std::optional<Declaration> declaration_of(const Document& document, NodeId name) {
  if (name == no_node) return std::nullopt;
  if (const Variable* variable = document.variable(name)) return Declaration{&document, variable->declared};
  if (const Definition* definition = document.definition(name))
    return Declaration{definition->document, definition->declared};
  return std::nullopt;
}

Documents with_imports(Documents documents) {
  Documents distinct;
  std::set<std::string> seen;
  for (std::size_t i = 0; i < documents.size(); ++i) {
    if (!seen.insert(identity_of(documents[i]->source().path())).second) continue;
    distinct.push_back(documents[i]);
    for (const Import& import : distinct.back()->imports()) {
      if (import.document) documents.push_back(import.document);
    }
  }
  return distinct;
}

std::vector<Occurrence> occurrences(const Declaration& declaration, const Documents& documents) {
  // Each importer has its own copy of a file, so declarations are told apart by file and node.
  const std::string home = identity_of(declaration.document->source().path());
  std::map<const Document*, bool> is_home;
  std::vector<Occurrence> found;
  for (const std::shared_ptr<const Document>& document : documents) {
    const Tree& tree = document->tree();
    for (NodeId id = 0; id < tree.size(); ++id) {
      const std::optional<Declaration> meant = has_symbol(tree[id]) ? declaration_of(*document, id) : std::nullopt;
      if (!meant || meant->node != declaration.node) continue;
      const auto [entry, is_new] = is_home.try_emplace(meant->document);
      if (is_new) entry->second = identity_of(meant->document->source().path()) == home;
      if (entry->second)
        found.push_back({document->shared_source(), tree.span(id), tree.kind(id) == NodeKind::declared});
    }
  }
  return found;
}

}  // namespace cgt::ide
