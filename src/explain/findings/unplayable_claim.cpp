#include "base/format.h"
#include "explain/findings/findings.h"

namespace cgt {

Diagnostic word(Wording& /*wording*/, Span span, const finding::UnplayableClaim& found) {
  using Fault = finding::UnplayableClaim::Fault;
  const auto refusal = [&](std::string message, std::string note) {
    return Diagnostic(Code::type_error, span, std::move(message)).note(std::move(note));
  };
  switch (found.fault) {
    case Fault::no_link:
      return refusal("`play` needs a claim about who wins",
                     "write one such as `play G = H`, `play G > 0` or `play outcome(G) = N`");
    case Fault::several_links:
      return refusal("`play` shows one relation at a time", "give each link a `play` of its own");
    case Fault::no_comparison:
      return refusal(
          formatted("a strategy shows who wins, so it cannot show `{}`", spelling_of(found.relation)),
          found.relation == Relation::identical
              ? "`===` compares forms, which winning cannot tell apart; use `=`, or state the claim without `play`"
              : "for an outcome, write `play outcome(G) = P` rather than `play G in P`");
    case Fault::outcome_without_equals:
      break;
  }
  return refusal("in a `play`, an outcome goes with `=`", "or compare the game with 0, as in `play G >= 0`");
}

}  // namespace cgt
