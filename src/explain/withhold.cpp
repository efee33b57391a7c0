#include "explain/withhold.h"

#include <cctype>

namespace cgt {
namespace {

constexpr const char* open_hole = "this is still to be answered";

/// Whether its messages speak of the text alone. Any other code, a new one too, loses its words.
bool tells_no_value(Code code) {
  return code == Code::undecided || code == Code::proof_gap || code == Code::empty_range || code == Code::unproved;
}

std::string bare_message(Code code) {
  switch (code) {
    case Code::false_claim:
      return "this is false";
    case Code::wrong_rule:
      return "this is true, but not for this reason";
    case Code::illegal_move:
      return "this move cannot be made";
    case Code::losing_move:
      return "this move does not do what the strategy needs";
    case Code::missing_case:
      return "this strategy leaves out a first move";
    case Code::hole:
      return open_hole;
    case Code::value:
      return "the value is not shown, since answers are off";
    default:
      break;
  }
  std::string meaning(meaning_of(code));
  meaning.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(meaning.front())));
  meaning.pop_back();
  return meaning;
}

}  // namespace

void withhold_answers(const Settings& settings, Verdict& verdict) {
  if (settings.answers) {
    for (Diagnostic& diagnostic : verdict.diagnostics) {
      if (!settings.interactive || diagnostic.code != Code::hole) continue;
      diagnostic.message = open_hole;
      diagnostic.notes = {"for the answer, hover over the `?`; for the working, take the action \"explain this\""};
    }
    return;
  }
  for (Diagnostic& diagnostic : verdict.diagnostics) {
    diagnostic.fixes.clear();
    if (tells_no_value(diagnostic.code)) continue;
    diagnostic.message = bare_message(diagnostic.code);
    diagnostic.notes.clear();
    diagnostic.related.clear();
  }
  verdict.value.clear();
  for (ListedFormula& formula : verdict.passed_over) formula.words = "the reason is not shown, since answers are off";
  // The method may name a formula that the prover guessed.
  if (verdict.proof) {
    verdict.proof = std::make_shared<const ProofSummary>(ProofSummary{verdict.proof->range, {"by the prover"}, {}});
  }
}

}  // namespace cgt
