#include "base/format.h"
#include "eval/value_text.h"
#include "explain/findings/findings.h"
#include "explain/phrases.h"

namespace cgt {

Diagnostic word(Wording& /*wording*/, Span span, const finding::LeftToChecker& found) {
  std::string message = formatted("{} of {}'s {} left to the checker",
                                  found.moves ? counted(*found.moves, "first move") : "over 10,000,000 first moves",
                                  name_of(found.first), found.moves == 1U ? "is" : "are");
  if (found.cases > 1) message += formatted(", over {} cases", found.cases);
  if (found.cases > 0 && found.only_wins) message += ", which finds one that wins";
  return {Code::left_to_checker, span, std::move(message)};
}

Diagnostic word(Wording& /*wording*/, Span span, const finding::NoArgument& /*found*/) {
  return Diagnostic(Code::proof_gap, span, "this `play` leaves every move to the checker, so it gives no argument")
      .note("spell out at least one line of play, or state the claim without `play`");
}

}  // namespace cgt
