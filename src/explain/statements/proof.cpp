#include "explain/statements/proof.h"

#include <algorithm>

#include "base/format.h"
#include "explain/findings/incomplete_proof.h"
#include "verdict/proofs/completeness.h"
#include "verdict/statements/statement.h"

namespace cgt {
namespace {

void report_gap(Diagnostic diagnostic, const Settings& settings, Verdict& verdict) {
  if (settings.complete) diagnostic.severity = Severity::error;
  verdict.completeness = Completeness::incomplete;
  verdict.diagnostics.push_back(std::move(diagnostic));
}

void report_unfollowed(const Place& theorem, const std::string& cause, const Settings& settings, Verdict& verdict) {
  if (!settings.complete) return;
  const Span qed = theorem.document->tree().span(qed_of(theorem));
  report_gap({Code::incomplete_proof, qed, "this proof could not be followed to its end: " + cause}, settings, verdict);
}

}  // namespace

void check_proof(Interpreter& interpreter, const Place& theorem, const ProofPremises& known, const Settings& settings,
                 Verdict& verdict) {
  // Following the proof would run out in the same place.
  if (std::ranges::any_of(known, [](const auto& premise) { return premise.second->ran_out; })) {
    return report_unfollowed(theorem, "time or memory ran out for one of its claims", settings, verdict);
  }
  const auto status_of = [&](const Place& premise) {
    if (const auto found = known.find(premise.statement); found != known.end()) return found->second->status;
    Ruling ruling;
    judge(interpreter, *premise.document, *premise.statement, settings, ruling);
    return ruling.status;
  };
  try {
    const ProofRuling ruling = judge_proof(interpreter, theorem, settings, status_of);
    verdict.completeness = ruling.completeness;
    if (!ruling.gap) return;
    Wording wording(interpreter, *theorem.document, *ruling.statement, settings);
    const auto enter = [&] {
      for (std::uint32_t slot = 0; slot < ruling.variables.size() && slot < wording.frame.size(); ++slot) {
        wording.frame[slot] = ruling.variables[slot];
      }
    };
    enter();
    Diagnostic diagnostic =
        interpreter.at(wording.frame, ruling.statement->node, [&] { return word(wording, *ruling.gap); });
    enter();
    if (!ruling.variables.empty()) interpreter.add_case(wording.frame, ruling.gap->node, diagnostic);
    report_gap(std::move(diagnostic), settings, verdict);
  } catch (const EvalError& error) {
    report_unfollowed(theorem, error.diagnostic().message, settings, verdict);
  }
}

void give_up_on_proof(const Place& theorem, Interrupted::Cause cause, const Settings& settings, Verdict& verdict) {
  verdict = {};
  verdict.ran_out = true;
  report_unfollowed(theorem,
                    cause == Interrupted::Cause::time ? formatted("time ran out after {:g} s", settings.timeout.count())
                                                      : formatted("memory ran out at {} MB", settings.memory >> 20),
                    settings, verdict);
}

}  // namespace cgt
