#include <algorithm>
#include <deque>
#include <set>

#include "base/format.h"
#include "explain/statements/proof.h"
#include "explain/statements/statement.h"
#include "verdict/proofs/completeness.h"
#include "workspace/grading/markers.h"

namespace cgt::grading {
namespace {

/// Follows a proof, and those of the student's own lemmas on which it rests.
class ProofMarker {
 public:
  explicit ProofMarker(const Marking& marking) : marking_(marking), submission_(marking.inspector.document()) {}

  /// Empty if it has none.
  std::string fault_of(const Place& theorem) {
    if (!followed_.insert(theorem.statement).second) return "";
    std::vector<Place> parts = theorem.steps();
    parts.insert(parts.begin(), theorem);
    std::string fault = fault_in_argument(theorem, parts);
    for (const Place& part : parts) {
      for (const NodeId reason : part.reasons()) {
        if (fault.empty()) fault = fault_in_citation(part, reason);
      }
    }
    return fault;
  }

 private:
  std::string at(Span span, std::string_view words) const {
    return formatted("{} (line {} of the submission)", words, submission_.source().line_of(span.begin) + 1);
  }

  std::string fault_in_argument(const Place& theorem, const std::vector<Place>& parts) {
    Interpreter& interpreter = marking_.inspector.interpreter();
    for (const Place& part : parts) {
      if (part.statement->broken) return fault_in_text(submission_, *part.statement);
    }
    if (qed_of(theorem) == no_node) return at(theorem.statement->span, "its proof has no `qed`");
    std::deque<Verdict> verdicts;
    ProofPremises known;
    for (const Place& part : parts) {
      Verdict& verdict = verdicts.emplace_back();
      check_statement(interpreter, submission_, *part.statement, marking_.settings, verdict);
      known[part.statement] = &verdict;
      if (verdict.status != Status::held && verdict.status != Status::done)
        return fault_among(submission_, verdict.diagnostics);
    }
    Verdict whole;
    check_proof(interpreter, theorem, known, marking_.settings, whole);
    return whole.completeness == Completeness::complete ? "" : fault_among(submission_, whole.diagnostics);
  }

  std::string fault_in_citation(const Place& part, NodeId reason) {
    const std::optional<Place> cited = part.cited_by(reason);
    if (!cited) return "";
    const Span span = submission_.tree().span(reason);
    const std::string_view name = submission_.tree().name(reason);
    const BoundStatement& asked = *marking_.question.statement;
    if (cited->document != &submission_) {
      const std::vector<const Definition*> in_force = marking_.sheet.document->definitions_at(asked.span.begin);
      if (std::ranges::count(in_force, submission_.definition(reason)) > 0) return "";
      return at(span, formatted("`{}` does not stand above this question in the sheet", name));
    }
    if (marking_.alignment.is_given_above(*cited->statement, asked)) return "";
    if (qed_of(*cited) == no_node || cited->steps().empty()) {
      return at(span, formatted("`{}` has no proof, and does not stand above this question in the sheet", name));
    }
    const std::string fault = fault_of(*cited);
    return fault.empty() ? "" : formatted("it rests on `{}`, which is not completely proved: {}", name, fault);
  }

  const Marking& marking_;
  const Document& submission_;
  std::set<const BoundStatement*> followed_;
};

}  // namespace

Mark mark_proof(const Marking& marking, const BoundStatement& theorem) {
  const Place place{&marking.inspector.document(), &theorem};
  if (place.steps().empty()) return {Result::missing, "it has no proof"};
  std::string fault = ProofMarker(marking).fault_of(place);
  return fault.empty() ? Mark{} : Mark{Result::wrong, std::move(fault)};
}

}  // namespace cgt::grading
