#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "bind/binder.h"

namespace cgt {

void Binder::bind_import(BoundStatement& statement) {
  const std::string written(tree_.string(tree_.child(statement.node)));
  const std::string path = beside(document_.source().path(), written);
  const bool is_cgt = written.ends_with(".cgt") && written.find('\0') == std::string::npos;
  const Imported imported = is_cgt ? importer_(path) : Imported{nullptr, "its name does not end in .cgt"};
  document_.imports_.push_back({statement_, statement.node, path, imported.document});

  std::vector<std::string>& files = document_.dependencies_;
  if (is_cgt) files.push_back(identity_of(path));
  Diagnostic error(Code::import_error, statement.span, formatted("cannot import \"{}\": ", shorten(written, 200)));
  if (const Document* other = imported.document.get()) {
    files.insert(files.end(), other->dependencies_.begin(), other->dependencies_.end());
    std::sort(files.begin(), files.end());
    files.erase(std::unique(files.begin(), files.end()), files.end());
    bring(*other, statement_);
    progress_.digest.add(other->key_);
    progress_.digest.add(written);
    const Diagnostic* fault = first_fault(*other);
    if (fault == nullptr) return;
    const bool unreadable = fault->code == Code::syntax || fault->code == Code::encoding || fault->code == Code::limit;
    document_.names_unknown_ |= unreadable;
    error.message += fault->code == Code::import_error ? "one of its own imports fails"
                     : fault->code == Code::syntax     ? "it has a syntax error"
                     : unreadable                      ? "it cannot be read"
                                                       : "one of its definitions has an error";
    error.related.push_back({other->shared_source(), fault->span, fault->message});
  } else {
    document_.names_unknown_ = true;
    error.message += imported.problem;
  }
  progress_.broken = true;
  document_.diagnostics_.push_back(std::move(error));
}

void Binder::bring(const Document& other, std::uint32_t statement) {
  document_.names_unknown_ |= other.names_unknown_ && statement != none;
  for (const Definition* definition : other.exports()) {
    const Symbol symbol = symbol_for(definition->name());
    if (symbol == none) continue;
    if (definition->kind == Definition::Kind::theorem) {
      theorems_[symbol] = definition;
    } else {
      meanings_[symbol] = {{definition, statement}};
    }
  }
}

/// What makes a file unfit to import. The mistakes in its claims do not, unless they are of syntax.
const Diagnostic* Binder::first_fault(const Document& other) {
  for (const Diagnostic& diagnostic : other.diagnostics()) {
    if (diagnostic.severity != Severity::error) continue;
    if (diagnostic.code == Code::syntax || diagnostic.code == Code::import_error) return &diagnostic;
    const BoundStatement* statement = other.statement_at(diagnostic.span.begin);
    if (statement == nullptr || (statement->definition != nullptr && !statement->is_step)) return &diagnostic;
  }
  return nullptr;
}

Symbol Binder::symbol_for(std::string_view name) {
  if (symbols_.empty()) {
    for (Symbol symbol = 0; symbol < tree_.symbol_count(); ++symbol) symbols_.emplace(tree_.spelling(symbol), symbol);
  }
  const auto found = symbols_.find(name);
  return found == symbols_.end() ? none : found->second;
}

}  // namespace cgt
