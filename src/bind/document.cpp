#include "bind/document.h"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace cgt {

std::string_view Definition::name() const { return document->tree().name(declared); }

std::span<const NodeId> Definition::parameters() const {
  if (parameter_count == 0) return {};
  return document->tree().children(node).subspan(1, parameter_count);
}

Document::Document(std::shared_ptr<const Source> source, Tree tree)
    : source_(std::move(source)), tree_(std::move(tree)), bindings_(tree_.size()) {}

const BoundStatement* Document::statement_at(std::uint32_t offset) const {
  const auto after = std::partition_point(statements_.begin(), statements_.end(),
                                          [&](const BoundStatement& each) { return each.span.begin <= offset; });
  if (after == statements_.begin() || std::prev(after)->span.end < offset) return nullptr;
  return &*std::prev(after);
}

std::vector<const Definition*> Document::loopy_group(const Definition& definition) const {
  std::vector<const Definition*> group;
  for (std::size_t index = definition.loopy_run; index < statements_.size(); ++index) {
    const Definition* each = statements_[index].definition;
    if (each == nullptr || !each->is_loopy || each->loopy_run != definition.loopy_run) break;
    group.push_back(each);
  }
  return group;
}

std::vector<Variable> Document::variables_at(NodeId id) const {
  std::vector<Variable> seen;
  for (std::uint32_t index = bindings_[id].scope; index != Variable::none; index = variables_[index].outer) {
    seen.push_back(variables_[index]);
  }
  std::reverse(seen.begin(), seen.end());
  return seen;
}

std::vector<const Definition*> Document::definitions_at(std::uint32_t offset) const {
  std::vector<const Definition*> all;
  const auto bring = [&](const std::shared_ptr<const Document>& other) {
    if (other) all.insert(all.end(), other->exports().begin(), other->exports().end());
  };
  bring(prelude_);
  auto import = imports_.begin();
  const auto bring_imports_before = [&](std::uint32_t place) {
    for (; import != imports_.end() && tree_.span(import->node).end <= place; ++import) bring(import->document);
  };
  for (const Definition& definition : definitions_) {
    const Span span = tree_.span(definition.node);
    const bool sees_itself = definition.kind == Definition::Kind::function || definition.is_loopy;
    if ((sees_itself ? tree_.span(definition.declared).end : span.end) > offset) continue;
    if (definition.theorem != no_node && tree_.span(definition.theorem).end < offset) continue;
    bring_imports_before(span.begin);
    all.push_back(&definition);
  }
  bring_imports_before(offset);

  std::unordered_set<std::string_view> taken[2];
  std::vector<const Definition*> nearest;
  for (auto each = all.rbegin(); each != all.rend(); ++each) {
    if (taken[(*each)->kind == Definition::Kind::theorem ? 1 : 0].insert((*each)->name()).second) {
      nearest.push_back(*each);
    }
  }
  std::reverse(nearest.begin(), nearest.end());
  return nearest;
}

const std::vector<const Definition*>& Document::exports() const {
  std::call_once(exports_once_, [this] { exports_ = definitions_at(~std::uint32_t{0}); });
  return exports_;
}

const Definition* Document::exported(std::string_view name, bool is_theorem) const {
  std::call_once(index_once_, [this] {
    for (const Definition* each : exports()) {
      exports_by_name_[each->kind == Definition::Kind::theorem ? 1 : 0].emplace(each->name(), each);
    }
  });
  const auto& index = exports_by_name_[is_theorem ? 1 : 0];
  const auto found = index.find(name);
  return found == index.end() ? nullptr : found->second;
}

const std::vector<std::string>& Document::dependencies() const {
  std::call_once(dependencies_once_, [this] {
    std::set<std::string_view> files;
    std::unordered_set<const Document*> seen;
    for (std::vector<const Document*> pending{this}; !pending.empty();) {
      const Document* next = pending.back();
      pending.pop_back();
      for (const Import& import : next->imports_) {
        if (!import.identity.empty()) files.insert(import.identity);
        if (import.document && seen.insert(import.document.get()).second) pending.push_back(import.document.get());
      }
    }
    dependencies_.assign(files.begin(), files.end());
  });
  return dependencies_;
}

}  // namespace cgt
