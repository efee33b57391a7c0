#include "verdict/claims/refutation.h"

#include "eval/call.h"
#include "verdict/claims/links.h"
#include "verdict/logic.h"

namespace cgt {
namespace {

/// Leaves the frame in the first case of the comprehension in which its body has this truth.
bool find_case(Judge& judge, LogicWalker& walker, NodeId comprehension, bool truth) {
  if (comprehension == no_node) return false;
  const Item item(judge.tree, comprehension);
  return !judge.interpreter.each_case(judge.frame, item.clauses, [&] { return walker.truth_of(item.body) != truth; });
}

}  // namespace

void refute(Judge& judge, NodeId culprit) {
  const Tree& tree = judge.tree;
  const NodeKind kind = tree.kind(culprit);
  LogicWalker walker(judge.interpreter, judge.frame);
  if (kind == NodeKind::chain) {
    const Chain chain(judge.interpreter, judge.frame, culprit);
    std::size_t index = 0;
    while (index + 1 < chain.link_count() && chain.holds(judge.interpreter, judge.frame, index)) ++index;
    refute_link(judge, chain, index);
  } else if (kind == NodeKind::disjunction || kind == NodeKind::equivalence) {
    finding::FalseConnective connective{culprit, {}};
    for (const NodeId operand : tree.children(culprit)) {
      connective.truths.push_back(kind == NodeKind::equivalence && walker.truth_of(operand));
    }
    judge.fail(culprit, std::move(connective));
  } else if (kind == NodeKind::negation) {
    const NodeId subject = ungrouped(tree, tree.child(culprit));
    const NodeId search = comprehension_of(judge.document, subject, Builtin::Role::any);
    const bool has_example = find_case(judge, walker, search, true);
    judge.fail(culprit, finding::FalseDenial{subject, has_example ? tree.child(search) : no_node});
  } else if (const NodeId search = comprehension_of(judge.document, culprit, Builtin::Role::any); search != no_node) {
    judge.fail(culprit, finding::NoExample{tree.child(search)});
  } else if (find_case(judge, walker, comprehension_of(judge.document, culprit, Builtin::Role::all), false)) {
    refute(judge, walker.culprit());
  } else {
    judge.fail(culprit, finding::FalsePredicate{culprit});
  }
}

}  // namespace cgt
