#include "ide/navigation.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/file_system.h"
#include "ide/context.h"
#include "paper/formula_names.h"

namespace cgt::ide {
namespace {

void add_uses_in_formulas(const Declaration& declaration, const Document& paper, const FileSystem& files,
                          std::vector<Occurrence>& found) {
  const std::string_view name = declaration.document->tree().name(declaration.node);
  Budget unlimited;
  for (const FormulaName& use : names_in_formulas(paper.source(), files, unlimited)) {
    if (use.name == name && is_same(declaration_in_formula(paper, name, use.span.begin), declaration))
      found.push_back({paper.shared_source(), use.span, false, use.is_from_macro});
  }
}

/// In the order of the text, and each once: a macro may write its argument twice.
void tidy(std::vector<Occurrence>& places) {
  const auto is_before = [](const Occurrence& a, const Occurrence& b) { return a.span.begin < b.span.begin; };
  const auto coincide = [](const Occurrence& a, const Occurrence& b) { return a.span == b.span; };
  std::stable_sort(places.begin(), places.end(), is_before);
  places.erase(std::unique(places.begin(), places.end(), coincide), places.end());
}

}  // namespace

std::optional<Mention> mention_at(const Document& document, std::uint32_t offset, const FileSystem* formulas) {
  const Tree& tree = document.tree();
  for (const std::uint32_t place : {offset, offset - 1}) {
    const std::vector<NodeId> path = tree.path_to(place);
    if (!path.empty() && has_symbol(tree[path.back()]))
      return Mention{tree.span(path.back()), declaration_of(document, path.back())};
  }
  if (formulas == nullptr || is_in_code(tree, offset)) return std::nullopt;
  Budget unlimited;
  for (const FormulaName& use : names_in_formulas(document.source(), *formulas, unlimited)) {
    if (use.span.begin <= offset && offset <= use.span.end)
      return Mention{use.span, declaration_in_formula(document, use.name, use.span.begin)};
  }
  return std::nullopt;
}

std::optional<Declaration> declaration_in_formula(const Document& paper, std::string_view name, std::uint32_t offset) {
  for (const std::vector<const Definition*>& definitions : {paper.definitions_at(offset), paper.exports()}) {
    for (const Definition* definition : definitions) {
      if (definition->kind != Definition::Kind::theorem && definition->name() == name)
        return Declaration{definition->document, definition->declared};
    }
  }
  return std::nullopt;
}

bool is_same(const std::optional<Declaration>& a, const std::optional<Declaration>& b) {
  if (!a || !b) return !a && !b;
  return a->node == b->node && (a->document == b->document ||
                                identity_of(a->document->source().path()) == identity_of(b->document->source().path()));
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

std::vector<Occurrence> occurrences(const Declaration& declaration, const Scope& scope) {
  // Each importer has its own copy of a file, so declarations are told apart by file and node.
  const std::string home = identity_of(declaration.document->source().path());
  std::map<const Document*, bool> is_home;
  std::vector<Occurrence> found;
  for (const std::shared_ptr<const Document>& document : scope.documents) {
    const Tree& tree = document->tree();
    std::vector<Occurrence> here;
    for (NodeId id = 0; id < tree.size(); ++id) {
      const std::optional<Declaration> meant = has_symbol(tree[id]) ? declaration_of(*document, id) : std::nullopt;
      if (!meant || meant->node != declaration.node) continue;
      const auto [entry, is_new] = is_home.try_emplace(meant->document);
      if (is_new) entry->second = identity_of(meant->document->source().path()) == home;
      if (entry->second)
        here.push_back({document->shared_source(), tree.span(id), tree.kind(id) == NodeKind::declared});
    }
    if (scope.formulas != nullptr) add_uses_in_formulas(declaration, *document, *scope.formulas, here);
    tidy(here);
    found.insert(found.end(), here.begin(), here.end());
  }
  return found;
}

}  // namespace cgt::ide
