#include "prove/translate/cases.h"

#include "base/error.h"
#include "prove/terms/arithmetic.h"
#include "prove/translate/plays.h"
#include "prove/translate/reasons.h"

namespace cgt::prove {
namespace {

std::uint32_t frame_size_of(const Claim& claim) {
  const BoundStatement* statement = claim.document->statement_at(claim.document->tree().span(claim.body).begin);
  return statement == nullptr ? 0 : statement->frame_size;
}

Statement statement_of(Translator& translator, Scope& scope, const Claim& claim, const Range& range) {
  Statement statement{range.variables, range.condition(), {}};
  const NodeId body = ungrouped(scope.tree, claim.body);
  if (claim.part == Claim::Part::play) {
    statement.conclusion = play_is_right(translator, scope, body);
  } else if (claim.part == Claim::Part::reasons) {
    statement.conclusion = reasons_are_right(translator, scope, body, claim.link);
  } else if (claim.link) {
    statement.conclusion = translator.link_holds(scope, body, translator.sides_of(scope, body), *claim.link);
  } else if (scope.tree.kind(body) == NodeKind::implication && scope.tree[body].child_count == 2) {
    // With its premise in the condition, an equation can be used to rewrite.
    const Term premise = translator.evaluate_truth(scope, scope.tree.child(body, 0));
    const Translator::Assuming assuming(translator, premise);
    statement.condition = statement.condition && premise;
    statement.conclusion = is_false(premise) ? !premise : translator.evaluate_truth(scope, scope.tree.child(body, 1));
  } else {
    statement.conclusion = translator.evaluate_truth(scope, body);
  }
  return statement;
}

/// Within a case of its theorem.
void add_statements(Translator& translator, const Scope& theorem, const Claim& claim, std::size_t place,
                    std::vector<Statement>& statements) {
  const Translator::Aside aside(translator);
  Scope scope = theorem;
  scope.slots.resize(std::max<std::size_t>(scope.slots.size(), frame_size_of(claim)));
  // All that a play shows is its head.
  Claim said = claim;
  said.part = Claim::Part::truth;
  if (scope.tree.kind(said.body) == NodeKind::play)
    said.body = Item(scope.tree, scope.tree.child(scope.tree.child(said.body))).body;
  try {
    translator.each_case(scope, said.clauses, {translator.terms().truth(true)}, [&](const Range& range) {
      statements.push_back(statement_of(translator, scope, said, range));
      statements.back().place = place;
    });
  } catch (const GiveUp&) {
    // It is of no help.
  }
}

}  // namespace

void each_case_of(Translator& translator, const Claim& claim, FunctionRef<void(Scope&, const Range&)> visit) {
  Scope scope(*claim.document, frame_size_of(claim));
  translator.each_case(scope, claim.theorem_clauses, {translator.terms().truth(true)}, [&](const Range& shared) {
    translator.each_case(scope, claim.clauses, shared, [&](const Range& range) { visit(scope, range); });
  });
}

std::vector<Case> cases_of(Translator& translator, const Claim& claim, const std::vector<Claim>& steps,
                           const Claim* theorem) {
  std::vector<Case> cases;
  Scope scope(*claim.document, frame_size_of(claim));
  translator.each_case(scope, claim.theorem_clauses, {translator.terms().truth(true)}, [&](const Range& shared) {
    Case common;
    common.shared = {shared.variables, shared.condition(), translator.terms().truth(true)};
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const bool is_in_this_proof =
          steps[i].document == claim.document && steps[i].theorem_clauses == claim.theorem_clauses;
      if (is_in_this_proof) add_statements(translator, scope, steps[i], i, common.steps);
    }
    if (theorem != nullptr && theorem->theorem_clauses == claim.theorem_clauses && theorem->clauses.empty()) {
      add_statements(translator, scope, *theorem, 0, common.theorem);
    }
    translator.each_case(scope, claim.clauses, shared, [&](const Range& range) {
      Case& one = cases.emplace_back(common);
      static_cast<Statement&>(one) = statement_of(translator, scope, claim, range);
      one.declared = range.declared;
      one.range = range.condition();
    });
  });
  return cases;
}

}  // namespace cgt::prove
