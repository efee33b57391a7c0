#include "explain/statements/statement.h"

#include "base/format.h"
#include "explain/findings/findings.h"
#include "explain/phrases.h"
#include "explain/statements/proof_summary.h"
#include "verdict/for_all/place.h"
#include "verdict/judge.h"
#include "verdict/statements/statement.h"

namespace cgt {
namespace {

/// For the words alone, if the statement has used all its time.
constexpr Budget::Seconds grace{0.1};

Diagnostic word_finding(Wording& wording, const Finding& finding) {
  enter_case(wording.frame, finding.variables);
  Diagnostic diagnostic = wording.interpreter.at(wording.frame, wording.statement.node, [&] {
    return std::visit([&](const auto& found) { return word(wording, finding.span, found); }, finding.what);
  });
  if (finding.node == no_node) return diagnostic;
  enter_case(wording.frame, finding.variables);
  wording.interpreter.add_case(wording.frame, finding.node, diagnostic);
  return diagnostic;
}

void word_ruling(Wording&& wording, const Ruling& ruling, Verdict& verdict) {
  verdict.status = ruling.status;
  verdict.ranged = ruling.ranged;
  verdict.cases = ruling.cases;
  verdict.generality = ruling.generality;
  verdict.rests_on_others = ruling.rests_on_others;
  if (ruling.generality == Generality::proved) {
    verdict.proof = std::make_shared<const ProofSummary>(summarise(wording, ruling.proof));
  }
  Budget budget = wording.calc.budget().for_at_least(grace);
  const BudgetScope scope(wording.calc, budget);
  for (const Finding& finding : ruling.findings) {
    try {
      verdict.diagnostics.push_back(word_finding(wording, finding));
    } catch (const EvalError& error) {
      // A value is worked out only as far as it is shown, so showing it can meet a limit.
      verdict.diagnostics.push_back(error.diagnostic());
      if (verdict.status != Status::failed) verdict.status = status_if_skipped(wording.statement);
    }
  }
  verdict.value = std::move(wording.value);
  const NodeId body = ruling.reached ? Place{&wording.document, &wording.statement}.claim().body : no_node;
  if (body == no_node) return;
  enter_case(wording.frame, *ruling.reached);
  verdict.reached = wording.interpreter.case_at(wording.frame, body);
}

Diagnostic& leave_undecided(const BoundStatement& statement, std::string_view cause, Verdict& verdict) {
  verdict.status = status_if_skipped(statement);
  const std::string_view so = statement.is_claim ? "this claim is undecided" : "this was not worked out";
  return verdict.diagnostics.emplace_back(Code::undecided, statement.span, formatted("{}, so {}", cause, so));
}

}  // namespace

void check_statement(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
                     const Settings& settings, Verdict& verdict) {
  Ruling ruling;
  try {
    judge(interpreter, document, statement, settings, ruling);
  } catch (const Interrupted& interrupted) {
    if (interrupted.cause() != Interrupted::Cause::cancelled) {
      word_ruling({interpreter, document, statement, settings}, ruling, verdict);
    }
    throw;
  }
  word_ruling({interpreter, document, statement, settings}, ruling, verdict);
}

std::string advice_on_memory(const Settings& settings) {
  return settings.interactive ? "allow more with the setting cgt.memory" : "allow more with --memory MB";
}

void give_up(const BoundStatement& statement, Interrupted::Cause cause, const Settings& settings, Verdict& verdict) {
  const bool of_time = cause == Interrupted::Cause::time;
  const std::string what = of_time ? formatted("time ran out after {:g} s", settings.timeout.count())
                                   : formatted("memory ran out at {} MB", settings.memory >> 20);
  const std::string so = verdict.status == Status::failed ? "the rest of this claim is undecided"
                         : statement.is_claim             ? "this claim is undecided"
                                                          : "this was not worked out";
  Diagnostic& diagnostic = verdict.diagnostics.emplace_back(Code::undecided, statement.span, what + ", so " + so);
  if (!verdict.reached.empty()) {
    const std::uint64_t done = verdict.cases - 1;
    diagnostic.note(formatted("{} {} done, and it had reached {}", counted(done, "case"), done == 1 ? "was" : "were",
                              verdict.reached));
  }
  diagnostic.note(!of_time               ? advice_on_memory(settings)
                  : settings.interactive ? "use the action \"check with more time\", or raise the setting cgt.timeout"
                                         : "allow more with --timeout SECONDS");
  if (verdict.status != Status::failed || statement.has_hole) verdict.status = status_if_skipped(statement);
  verdict.ran_out = true;
}

void give_up_on_depth(const BoundStatement& statement, Verdict& verdict) {
  leave_undecided(statement, "this goes deeper than a browser allows", verdict)
      .note("check that its recursion ends; if it does, the installed cgt goes much deeper");
}

void give_up_on_request(const BoundStatement& statement, Verdict& verdict) {
  leave_undecided(statement, "checking was stopped", verdict).note("use the action \"check with more time\" to go on");
  verdict.ran_out = true;
}

}  // namespace cgt
