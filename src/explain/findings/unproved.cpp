// A claim for all values that was neither proved nor refuted, and the formula for a hole in one.

#include "base/format.h"
#include "base/platform/turns.h"
#include "base/unicode.h"
#include "explain/findings/findings.h"
#include "explain/phrases.h"
#include "explain/quotation.h"

namespace cgt {
namespace {

using Unproved = finding::Unproved;
using Obstacle = prove::Obstacle;

std::string what_stopped(const Obstacle& obstacle) {
  const std::string place =
      obstacle.node == no_node
          ? ""
          : formatted(", in `{}`", quotation(*obstacle.document, obstacle.document->tree().span(obstacle.node)));
  switch (obstacle.kind) {
    case Obstacle::Kind::not_understood:
      return formatted("the prover has no rule for {}{}", obstacle.what, place);
    case Obstacle::Kind::undefined:
      return formatted("it could not be shown that in every case {}{}", obstacle.what, place);
    case Obstacle::Kind::endless:
      return formatted("it could not be shown that `{}` is defined and ends in every case", obstacle.what);
    case Obstacle::Kind::solver_gave_up:
      return "the solver used up the work that it is allowed";
    case Obstacle::Kind::solver_failed:
      return obstacle.what;
    case Obstacle::Kind::not_found:
      break;
  }
  return "the prover's rules gave no proof";
}

std::string_view what_is_open(Unproved::Gap gap) {
  switch (gap) {
    case Unproved::Gap::reason:
      return "this is true for all values, but its reason is not proved right for all";
    case Unproved::Gap::strategy:
      return "this strategy is not proved for all values";
    case Unproved::Gap::theorem:
      return "this step rests by induction on its theorem, which is not proved";
    case Unproved::Gap::truth:
      break;
  }
  return "this is not proved for all values";
}

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::Unproved& found) {
  const std::string evidence =
      found.cases_held == 0 ? "no case of it was found" : counted(found.cases_held, "case") + " held";
  const std::string cause = found.gap == Unproved::Gap::theorem ? "" : ", but " + what_stopped(found.obstacle);
  Diagnostic diagnostic(Code::unproved, span, formatted("{}: {}{}", what_is_open(found.gap), evidence, cause));
  const NodeId theorem = wording.statement.theorem;
  if (theorem != no_node && wording.tree.theorem(theorem).is_conjecture) {
    diagnostic.severity = Severity::info;
    return diagnostic;
  }
  for (const NodeId reason : found.unproved_citations) {
    diagnostic.note(formatted("`{}` is not proved, so it was not used", wording.quote(reason)));
  }
  if (found.obstacle.kind == Obstacle::Kind::solver_failed) {
    diagnostic.note(platform::has_threads
                        ? "proofs need Z3, beside cgt or on the PATH; counterexamples do not"
                        : "proofs need Z3, which takes a download and 2 GB of address space; counterexamples do not");
  } else if (found.gap == Unproved::Gap::truth && found.unproved_citations.empty()) {
    diagnostic.note(
        "lead the prover with a lemma above or the steps of a proof, check a finite range instead, or "
        "state it as a `conjecture`");
  }
  return diagnostic;
}

Diagnostic word(Wording& wording, Span span, const finding::Formula& found) {
  wording.value = found.is_proved ? found.text : "perhaps " + found.text;
  if (!found.is_proved) {
    return Diagnostic(Code::hole, span, formatted("a guess from the first values is {}", found.text))
        .note("it is not proved: " + what_stopped(found.obstacle));
  }
  Diagnostic diagnostic(Code::hole, span, formatted("the value is {}, proved for all values", found.text));
  diagnostic.fix("write " + shorten(found.text, 60), span, found.text);
  return diagnostic;
}

}  // namespace cgt
