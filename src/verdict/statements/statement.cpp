// What it means to check each kind of statement.

#include "verdict/statements/statement.h"

#include <algorithm>
#include <unordered_set>

#include "verdict/claims/claim.h"
#include "verdict/for_all/for_all.h"
#include "verdict/for_all/lemmas.h"
#include "verdict/play/play.h"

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
    judge.remark(judge.statement.span, finding::BrokenImport{*failure});
    judge.leave_unsettled();
  }
}

/// Runs `work`, and makes a finding of its error.
void guarded(Judge& judge, FunctionRef<void()> work) {
  try {
    judge.interpreter.at(judge.frame, judge.statement.node, work);
  } catch (const EvalError& error) {
    judge.remark(error);
    judge.leave_unsettled();
  }
}

void check_cases(Judge& judge) {
  guarded(judge, [&] {
    switch (judge.tree.kind(judge.statement.node)) {
      case NodeKind::let:
        return judge.each_case(
            {}, [&] { return judge.interpreter.define(judge.frame, *judge.statement.definition), true; });
      case NodeKind::import:
        return check_import(judge);
      case NodeKind::play:
        return check_play(judge);
      case NodeKind::claim:
        return check_claim(judge);
      default:
        return;
    }
  });
  judge.conclude();
}

}  // namespace

void judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
           const Settings& settings, Ruling& ruling) {
  if (statement.broken) {
    ruling.status = status_if_skipped(statement);
    return;
  }
  Judge judge(interpreter, document, statement, settings, ruling);
  if (!Place{&document, &statement}.is_for_all()) return check_cases(judge);
  guarded(judge, [&] { check_for_all(judge, [](Judge& any) { check_cases(any); }); });
}

bool is_proved_throughout(Calculator& calc, const Document& document, const BoundStatement& statement,
                          const Settings& settings) {
  const auto check = [](Judge& any) { check_cases(any); };
  Lemmas lemmas(calc, settings, check);
  const Place place{&document, &statement};
  const auto is_proved = [&](Place part) { return part.statement->definition != nullptr || lemmas.is_proved(part); };
  return place.is_for_all() && is_proved(place) && std::ranges::all_of(place.steps(), is_proved);
}

}  // namespace cgt
