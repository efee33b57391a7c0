// What it means to check each kind of statement.

#include <unordered_set>

#include "base/format.h"
#include "base/unicode.h"
#include "explain/claim.h"
#include "explain/judge.h"
#include "explain/proof/proof.h"

namespace cgt {
namespace {

using Visited = std::unordered_set<const Document*>;

/// Builds the values that a file and its imports define. The first error is given with its own place.
std::optional<Related> first_failure(Interpreter& interpreter, const Document& document, Visited& visited) {
  if (!visited.insert(&document).second) return std::nullopt;
  for (const Import& import : document.imports()) {
    if (auto failure = import.document ? first_failure(interpreter, *import.document, visited) : std::nullopt) {
      return failure;
    }
  }
  for (const Definition& definition : document.definitions()) {
    if (definition.kind != Definition::Kind::value || definition.theorem != no_node || definition.broken) continue;
    try {
      Frame frame(document, definition.frame_size);
      interpreter.define(frame, definition);
    } catch (const EvalError& error) {
      return Related{document.shared_source(), error.diagnostic().span, error.diagnostic().message};
    }
  }
  return std::nullopt;
}

void check_import(Judge& judge) {
  for (const Import& import : judge.document.imports()) {
    if (import.node != judge.statement.node) continue;
    Visited visited;
    const std::optional<Related> failure = first_failure(judge.interpreter, *import.document, visited);
    if (!failure) return;
    Diagnostic diagnostic(Code::import_error, judge.statement.span,
                          formatted("cannot import \"{}\": one of its definitions has an error",
                                    shorten(judge.tree.string(judge.tree.child(import.node)), 200)));
    diagnostic.related.push_back(*failure);
    throw EvalError(std::move(diagnostic));
  }
}

}  // namespace

void judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
           const Settings& settings, Verdict& verdict) {
  if (statement.broken) {
    verdict.status = status_if_skipped(statement);
    return;
  }
  Judge judge(interpreter, document, statement, settings, verdict);
  bool is_claim = statement.is_claim;
  try {
    interpreter.at(judge.frame, statement.node, [&] {
      switch (judge.tree.kind(statement.node)) {
        case NodeKind::let:
          return judge.each_case({}, [&] { return interpreter.define(judge.frame, *statement.definition), true; });
        case NodeKind::import:
          return check_import(judge);
        case NodeKind::play:
          return check_play(judge);
        case NodeKind::claim:
          return check_claim(judge, is_claim);
        default:
          return;
      }
    });
  } catch (const EvalError& error) {
    verdict.diagnostics.push_back(error.diagnostic());
    if (!judge.has_failed()) verdict.status = is_claim ? Status::undecided : Status::broken;
  }
  judge.conclude(is_claim);
}

}  // namespace cgt
