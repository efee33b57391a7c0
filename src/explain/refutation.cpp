#include "explain/refutation.h"

#include <algorithm>

#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/relations.h"
#include "explain/chain.h"
#include "explain/false_claim.h"
#include "explain/phrases.h"

namespace cgt {
namespace {

constexpr std::size_t most_notes = 6;

/// The comprehension of `all(… for …)` or `any(… for …)`, or `no_node`.
NodeId comprehension_of(const Judge& judge, NodeId id, std::string_view function) {
  const std::span<const NodeId> parts = judge.tree.children(id);
  if (judge.tree.kind(id) != NodeKind::call || parts.size() != 2) return no_node;
  const Binding& binding = judge.document.binding(parts[0]);
  const bool is_it = binding.kind == Binding::Kind::builtin && builtins()[binding.index].name == function;
  return is_it && judge.tree.kind(parts[1]) == NodeKind::ranged ? parts[1] : no_node;
}

/// "G is 1/2, and H is *": the values that a link or a predicate rests on. Empty if the text shows them.
std::string grounds_of(Judge& judge, NodeId id) {
  const Tree& tree = judge.tree;
  id = ungrouped(tree, id);
  const bool is_chain = tree.kind(id) == NodeKind::chain;
  if (!is_chain && tree.kind(id) != NodeKind::call) return {};
  std::vector<std::string> facts;
  judge.if_quick([&] {
    for (const NodeId part : tree.children(id).subspan(is_chain ? 0 : 1)) {
      if (tree.kind(part) == NodeKind::relation || tree.kind(part) == NodeKind::ranged) continue;
      const std::string fact = worth_of(judge, part, judge.interpreter.evaluate(judge.frame, part));
      if (!fact.empty() && facts.size() < most_notes) facts.push_back(fact);
    }
  });
  return listed(facts);
}

void add_truths(Judge& judge, std::span<const NodeId> operands, Diagnostic& diagnostic) {
  for (const NodeId operand : operands.first(std::min(operands.size(), most_notes))) {
    const std::string grounds = grounds_of(judge, operand);
    const bool is_true = judge.interpreter.evaluate_truth(judge.frame, operand);
    diagnostic.note(formatted("`{}` is {}{}{}", judge.quote(operand), is_true, grounds.empty() ? "" : ": ", grounds));
  }
}

Diagnostic false_as_a_whole(Judge& judge, NodeId id) {
  const Tree& tree = judge.tree;
  Diagnostic diagnostic(Code::false_claim, tree.span(id), formatted("`{}` is false", judge.quote(id)));
  NodeId subject = id;
  if (tree.kind(id) == NodeKind::disjunction || tree.kind(id) == NodeKind::equivalence) {
    diagnostic.message = tree.kind(id) == NodeKind::disjunction ? "none of these alternatives is true"
                                                                : "one side of `iff` is true, and another is false";
    add_truths(judge, tree.children(id), diagnostic);
    return diagnostic;
  }
  if (tree.kind(id) == NodeKind::negation) {
    subject = ungrouped(tree, tree.child(id));
    diagnostic.message = formatted("`{}` is true, so its denial is false", judge.quote(subject));
    if (const NodeId search = comprehension_of(judge, subject, "any"); search != no_node) {
      const Item item(tree, search);
      judge.interpreter.each_case(judge.frame, item.clauses, [&] {
        if (!judge.interpreter.evaluate_truth(judge.frame, item.body)) return true;
        diagnostic.note("it holds for " + judge.interpreter.case_at(judge.frame, item.body));
        return false;
      });
    }
  } else if (const NodeId search = comprehension_of(judge, id, "any"); search != no_node) {
    diagnostic.message = formatted("there is no case in which `{}` is true", judge.quote(tree.child(search)));
  }
  if (const std::string grounds = grounds_of(judge, subject); !grounds.empty()) diagnostic.note(grounds);
  return diagnostic;
}

}  // namespace

void refute(Judge& judge, NodeId id) {
  const Tree& tree = judge.tree;
  const std::span<const NodeId> parts = tree.children(id);
  const auto truth_of = [&](NodeId operand) { return judge.interpreter.evaluate_truth(judge.frame, operand); };
  switch (tree.kind(id)) {
    case NodeKind::group:
    case NodeKind::cited:
      return refute(judge, parts[0]);
    case NodeKind::conjunction:
      return refute(judge, *std::find_if_not(parts.begin(), parts.end() - 1, truth_of));
    case NodeKind::implication:
      return refute(judge, parts.back());
    case NodeKind::conditional:
      return refute(judge, branch_of(tree, id, truth_of));
    case NodeKind::chain: {
      Chain chain(judge, id);
      std::size_t index = 0;
      while (index + 1 < chain.link_count() && chain.holds(index)) ++index;
      return chain.report_false(index);
    }
    default:
      break;
  }
  if (const NodeId cases = comprehension_of(judge, id, "all"); cases != no_node) {
    const Item item(tree, cases);
    const auto holds_here = [&] { return truth_of(item.body) || (refute(judge, item.body), false); };
    if (!judge.interpreter.each_case(judge.frame, item.clauses, holds_here)) return;
  }
  judge.report(id, false_as_a_whole(judge, id));
}

}  // namespace cgt
