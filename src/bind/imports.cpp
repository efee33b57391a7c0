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
  document_.imports_.push_back(
      {statement_, statement.node, path, imported.document, is_cgt ? identity_of(path) : "", ""});
  std::string& cause = document_.imports_.back().cause;

  Diagnostic error(Code::import_error, statement.span, formatted("cannot import \"{}\": ", shorten(written, 200)));
  if (const Document* other = imported.document.get()) {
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
    const auto inner = std::ranges::find_if(other->imports_, [](const Import& each) { return !each.cause.empty(); });
    if (inner != other->imports_.end()) cause = inner->cause;
    // What is shown beside it says as much if the failure is only one file away.
    if (!cause.empty() && inner->document) error.note(cause);
    error.related.push_back({other->shared_source(), fault->span, fault->message});
  } else {
    document_.names_unknown_ = true;
    error.message += imported.problem;
    cause = formatted("{} {}", shorten(document_.source().path(), 200), error.message);
  }
  progress_.broken = true;
  document_.diagnostics_.push_back(std::move(error));
}

void Binder::bring(const Document& other, std::uint32_t statement) {
  document_.names_unknown_ |= other.names_unknown_ && statement != none;
  const auto take = [&](Symbol symbol, const Definition* definition) {
    if (symbol == none || definition == nullptr) return;
    if (definition->kind == Definition::Kind::theorem) {
      theorems_[symbol] = definition;
    } else {
      meanings_[symbol] = {{definition, statement}};
    }
  };
  if (other.exports().size() <= tree_.symbol_count()) {
    for (const Definition* definition : other.exports()) take(symbol_for(definition->name()), definition);
    return;
  }
  for (Symbol symbol = 0; symbol < tree_.symbol_count(); ++symbol) {
    for (const bool is_theorem : {false, true}) take(symbol, other.exported(tree_.spelling(symbol), is_theorem));
  }
}

void Binder::surround(Surroundings surroundings) {
  for (Symbol symbol = 0; symbol < tree_.symbol_count(); ++symbol) {
    const Definition* definition = surroundings(tree_.spelling(symbol));
    if (definition == nullptr) continue;
    meanings_[symbol] = {{definition, none}};
    document_.surroundings_.push_back(definition->document->shared_from_this());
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
