#include "verdict/proofs/argument.h"

#include <algorithm>

#include "verdict/logic.h"
#include "verdict/proofs/cases.h"
#include "verdict/reasons/reasons.h"

namespace cgt::proofs {
namespace {

/// Finds the chains in a claim that its truth rests on.
class ChainFinder final : public LogicWalker {
 public:
  using LogicWalker::LogicWalker;
  std::vector<NodeId> chains;

 private:
  Value atom(NodeId id) override {
    Value value = LogicWalker::atom(id);
    if (frame_.tree.kind(id) == NodeKind::chain && value.truth()) chains.push_back(id);
    return value;
  }
};

}  // namespace

Argument::Argument(Interpreter& interpreter, Reader& reader, Terms& terms, Citations& citations, Scope& scope,
                   const Formula& condition)
    : interpreter_(interpreter),
      reader_(reader),
      terms_(terms),
      citations_(citations),
      scope_(scope),
      tree_(scope.frame.tree),
      known_(terms) {
  known_.assume(condition);
}

Gap Argument::take(const Place& step) {
  step_ = step;
  const prove::Claim claim = step.claim();
  Gap gap;
  bool has_case = false;
  const auto choose = [&](Scope& scope, NodeId clause) { return sample_of(interpreter_, step, scope, clause); };
  reader_.each_case(scope_, claim.clauses, choose, [&](const Formula& condition) {
    has_case = true;
    gap = take_case(condition, ungrouped(tree_, claim.body));
    return !gap;
  });
  if (!has_case && !step.is_play()) take_other_branch(claim.clauses, claim.body);
  return gap;
}

/// A `where` that arithmetic cannot settle may be assumed, but then the step is known only on that condition.
Gap Argument::take_case(const Formula& condition, NodeId body) {
  if (condition.is(true)) return justify(known_, body);
  Knowledge trial = known_;
  if (!justify(trial, body)) {
    known_ = std::move(trial);
    return std::nullopt;
  }
  trial.assume(condition);
  if (Gap gap = justify(trial, body)) return gap;
  known_.assume(Formula::implies(condition, reader_.formula(scope_, body)));
  return std::nullopt;
}

/// Of an argument by cases on games, the branch that the game is not in. Its reasons were not checked here.
void Argument::take_other_branch(std::span<const NodeId> clauses, NodeId body) {
  is_supposed_ = true;
  try {
    Formula condition = Formula::constant(true);
    for (const NodeId clause : clauses) {
      const bool may_hold = tree_.kind(clause) == NodeKind::where_clause && !condition.is(false);
      condition =
          may_hold ? Formula::all({condition, reader_.formula(scope_, tree_.child(clause))}) : Formula::constant(false);
    }
    if (!condition.is(false)) take_case(condition, body);
  } catch (const EvalError&) {
    // The step has no meaning in this case.
  }
  is_supposed_ = false;
}

Gap Argument::justify(Knowledge& known, NodeId body) {
  return step_.is_play() ? justify_play(known, body) : justify_claim(known, body);
}

bool Argument::follows(Knowledge& known, const Formula& goal, std::span<const NodeId> reasons) {
  const auto suffices = [&](Knowledge& facts) { return facts.entails(goal); };
  return suffices(known) || citations_.show(known, goal, reasons, scope_.frame, suffices);
}

Gap Argument::justify_claim(Knowledge& known, NodeId id) {
  id = ungrouped(tree_, id);
  if (tree_.kind(id) == NodeKind::chain) return justify_links(known, Chain(interpreter_, scope_.frame, id));
  if (tree_.kind(id) == NodeKind::conjunction) {
    // A citation at the end is for all of it.
    if (Knowledge trial = known; follows(trial, reader_.formula(scope_, id), step_.reasons())) {
      known.assume(reader_.formula(scope_, id));
      return std::nullopt;
    }
    for (const NodeId operand : tree_.children(id)) {
      if (Gap gap = justify_claim(known, operand)) return gap;
    }
    return std::nullopt;
  }
  // Under `if`, `or` or `implies`, a link that is justified serves the whole, and one that is not may not be needed.
  ChainFinder finder(interpreter_, scope_.frame);
  finder.walk(id);
  for (const NodeId chain : finder.chains) justify_links(known, Chain(interpreter_, scope_.frame, chain));
  const Formula goal = reader_.formula(scope_, id);
  const std::vector<NodeId> reasons = step_.reasons();
  if (!follows(known, goal, reasons)) {
    const NodeId claim = tree_.kind(id) == NodeKind::cited ? tree_.child(id) : id;
    return {{.gap = Why::step, .span = tree_.span(claim), .node = claim, .reasons = reasons}};
  }
  known.assume(goal);
  return std::nullopt;
}

Gap Argument::justify_links(Knowledge& known, const Chain& chain) {
  if (chain.error()) throw EvalError(*chain.error());
  for (std::size_t index = 0; index < chain.link_count(); ++index) {
    if (Gap gap = justify_link(known, chain, index)) return gap;
  }
  return std::nullopt;
}

Gap Argument::justify_link(Knowledge& known, const Chain& chain, std::size_t index) {
  const Link link = chain.link(index);
  const std::span<const NodeId> reasons = tree_.children(link.relation_node);
  const std::vector<Reason> rules = is_supposed_ ? std::vector<Reason>() : rules_among(tree_, reasons);
  reader_.take_values_met();
  const Formula goal = reader_.link(scope_, chain, index);

  // Beside a citation, the rules have not been checked yet.
  const bool cites = has_citation(tree_, reasons);
  const bool are_checked = !rules.empty() && (!cites || fits(link, rules));
  const std::optional<Why> flaw = are_checked ? flaw_in(known, link, rules) : Why::step;
  const auto suffices = [&](Knowledge& facts) {
    return facts.entails(goal) || (are_checked && !flaw_in(facts, link, rules)) ||
           (std::ranges::count(rules, Reason::definition) > 0 && follows_by_unfolding(facts, chain, index)) ||
           (!rules.empty() && cites && follows_half_way(facts, link, rules));
  };
  if (!flaw || suffices(known) || citations_.show(known, goal, reasons, scope_.frame, suffices)) {
    known.assume(goal);
    sides_.emplace_back(link.left_node, reader_.term(scope_, link.left_node));
    sides_.emplace_back(link.right_node, reader_.term(scope_, link.right_node));
    return std::nullopt;
  }
  finding::IncompleteProof gap{*flaw,
                               link_span(scope_.frame.document, link.left_node, link.relation_node, link.right_node),
                               link.relation_node,
                               link,
                               {reasons.begin(), reasons.end()}};
  Extras extras(terms_.calc());
  for (const Reason& rule : is_supposed_ ? std::span<const Reason>() : checked_reasons()) {
    if (extras.confirms([&] { return fits(link, {&rule, 1}) && !flaw_in(known, link, {&rule, 1}); }))
      gap.would_do.push_back(rule);
  }
  return gap;
}

Gap Argument::conclude(NodeId claim) {
  claim = ungrouped(tree_, claim);
  if (known_.entails(reader_.formula(scope_, claim))) return std::nullopt;
  for (const NodeId operand :
       tree_.kind(claim) == NodeKind::conjunction ? tree_.children(claim) : std::span<const NodeId>()) {
    if (Gap gap = conclude(operand)) return gap;
  }
  finding::IncompleteProof gap{Why::conclusion, {}, claim};
  if (tree_.kind(claim) != NodeKind::chain) return gap;
  const Chain chain(interpreter_, scope_.frame, claim);
  std::size_t index = 0;
  while (index + 1 < chain.link_count() && known_.entails(reader_.link(scope_, chain, index))) ++index;
  gap.link = chain.link(index);
  const Term start = reader_.term(scope_, gap.link->left_node);
  for (const auto& [node, side] : sides_) {
    if (side != start && known_.entails(Formula::compares(side - start, Relation::equal))) gap.reached = node;
  }
  return gap;
}

}  // namespace cgt::proofs
