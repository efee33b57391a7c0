#include "proving.h"

#include <algorithm>

#include "bind/bind.h"
#include "eval/builtins/builtin.h"

namespace cgt::test {
namespace {

using prove::Claim;
using Status = prove::Result::Status;

void add_cited(const Document& document, NodeId id, std::vector<NodeId>& theorems) {
  for (const NodeId child : document.tree().children(id)) add_cited(document, child, theorems);
  const Definition* cited = document.tree().kind(id) == NodeKind::reason ? document.definition(id) : nullptr;
  if (cited != nullptr) theorems.push_back(cited->node);
}

}  // namespace

Proving::Proving(const std::string& text)
    : document(load_document(std::make_shared<const Source>("test.cgt", text), FileSystem(), vocabulary())),
      interpreter(engine, shared) {}

Claim Proving::claim_of(const BoundStatement& statement) const {
  const Tree& tree = document->tree();
  const bool is_play = tree.kind(statement.node) == NodeKind::play;
  const Item item(tree, tree.child(is_play ? tree.child(statement.node) : statement.node));
  const Item outer(tree, statement.outer);
  Claim claim;
  claim.document = document.get();
  claim.theorem_clauses.assign(outer.clauses.begin(), outer.clauses.end());
  (statement.theorem != no_node && !statement.is_step ? claim.theorem_clauses : claim.clauses)
      .assign(item.clauses.begin(), item.clauses.end());
  claim.body = is_play ? statement.node : item.body;
  claim.part = is_play ? Claim::Part::play : Claim::Part::truth;
  return claim;
}

Proving::Outcome Proving::prove_statement(const BoundStatement& statement, prove::Problem problem) {
  const Tree& tree = document->tree();
  Outcome outcome{document->source().line_of(statement.span.begin) + std::size_t{1}, {}, {}};
  problem.goal = claim_of(statement);
  if (statement.has_hole) {
    problem.goal.body = tree.child(problem.goal.body);
    if (const auto formula = prove::find_formula(interpreter, problem))
      outcome = {outcome.line, formula->result, formula->text};
    return outcome;
  }
  if (statement.is_step && tree.kind(problem.goal.body) == NodeKind::chain) {
    for (std::size_t link = 1; link + 2 < tree[problem.goal.body].child_count; link += 2) {
      problem.goal.link = link;
      outcome.result = prove::prove(interpreter, problem);
      if (outcome.result.status != Status::proved) return outcome;
      problem.steps.push_back({problem.goal, false, outcome.result.proof.assumes_theorem});
    }
    problem.goal.link.reset();
  }
  outcome.result = prove::prove(interpreter, problem);
  if (outcome.result.status != Status::proved || problem.goal.part == Claim::Part::play) return outcome;
  problem.goal.part = Claim::Part::reasons;
  if (const prove::Result reasons = prove::prove(interpreter, problem); reasons.status != Status::proved)
    outcome.result = reasons;
  return outcome;
}

std::vector<Proving::Outcome> Proving::prove_all(bool keeps_queries,
                                                 const std::function<void(const Outcome&)>& progress) {
  const Tree& tree = document->tree();
  std::vector<Outcome> outcomes;
  prove::Problem problem;
  problem.keeps_queries = keeps_queries;
  std::vector<NodeId> theorems_of_lemmas;
  const auto attempt = [&](const BoundStatement& statement) {
    const NodeKind kind = tree.kind(statement.node);
    if (statement.broken || (kind != NodeKind::claim && kind != NodeKind::play)) return;
    std::vector<NodeId> cited;
    add_cited(*document, statement.node, cited);
    for (std::size_t i = 0; i < problem.lemmas.size(); ++i)
      problem.lemmas[i].is_cited = std::ranges::count(cited, theorems_of_lemmas[i]) > 0;
    const prove::Result& result = outcomes.emplace_back(prove_statement(statement, problem)).result;
    if (progress) progress(outcomes.back());
    if (result.status != Status::proved || statement.has_hole) return;
    (statement.is_step ? problem.steps : problem.lemmas)
        .push_back({claim_of(statement), false, result.proof.assumes_theorem});
    if (!statement.is_step) theorems_of_lemmas.push_back(statement.theorem);
  };
  const std::vector<BoundStatement>& statements = document->statements();
  for (const BoundStatement& statement : statements) {
    if (statement.is_step) continue;
    problem.steps.clear();
    problem.theorem.reset();
    for (const BoundStatement& step : statements) {
      if (statement.broken || !step.is_step || step.theorem != statement.theorem) continue;
      problem.theorem = claim_of(statement);
      attempt(step);
    }
    attempt(statement);
  }
  return outcomes;
}

}  // namespace cgt::test
