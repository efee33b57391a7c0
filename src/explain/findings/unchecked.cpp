// Why a statement could not be checked.

#include "base/format.h"
#include "base/unicode.h"
#include "explain/findings/findings.h"

namespace cgt {

Diagnostic word(Wording& wording, Span span, const finding::EmptyRange& found) {
  const bool is_for = wording.tree.kind(found.first_clause) == NodeKind::for_clause;
  return Diagnostic(Code::empty_range, span, "there is no case here, so nothing was checked")
      .note(is_for ? "a range a..b is empty when b < a, and a `where` may rule out every case"
                   : "this condition is never true");
}

Diagnostic word(Wording& wording, Span span, const finding::BrokenImport& found) {
  const std::string_view path = wording.tree.string(wording.tree.child(wording.statement.node));
  Diagnostic diagnostic(Code::import_error, span,
                        formatted("cannot import \"{}\": one of its definitions has an error", shorten(path, 200)));
  diagnostic.related.push_back(found.cause);
  return diagnostic;
}

Diagnostic word(Wording& /*wording*/, Span /*span*/, const finding::Error& found) { return found.diagnostic; }

}  // namespace cgt
