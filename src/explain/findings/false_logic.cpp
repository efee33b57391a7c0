// False claims that are no link.

#include "base/format.h"
#include "explain/findings/findings.h"
#include "explain/phrases.h"

namespace cgt {
namespace {

constexpr std::size_t most_notes = 6;

/// "G is 1/2, and H is *": the values that a link or a predicate rests on. Empty if the text shows them.
std::string grounds_of(Wording& wording, NodeId id) {
  const Tree& tree = wording.tree;
  id = ungrouped(tree, id);
  const bool is_chain = tree.kind(id) == NodeKind::chain;
  if (!is_chain && tree.kind(id) != NodeKind::call) return {};
  std::vector<std::string> facts;
  // An argument need have no value by itself.
  wording.extras.confirms([&] {
    for (const NodeId part : tree.children(id).subspan(is_chain ? 0 : 1)) {
      if (tree.kind(part) == NodeKind::relation || tree.kind(part) == NodeKind::ranged) continue;
      const std::string fact = wording.worth_of(part, wording.interpreter.evaluate(wording.frame, part));
      if (!fact.empty() && facts.size() < most_notes) facts.push_back(fact);
    }
    return true;
  });
  return listed(facts);
}

Diagnostic with_grounds(Wording& wording, NodeId id, Diagnostic diagnostic) {
  if (std::string grounds = grounds_of(wording, id); !grounds.empty()) diagnostic.note(std::move(grounds));
  return diagnostic;
}

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::FalseConnective& found) {
  Diagnostic diagnostic(Code::false_claim, span,
                        wording.tree.kind(found.node) == NodeKind::disjunction
                            ? "none of these alternatives is true"
                            : "one side of `iff` is true, and another is false");
  for (std::size_t i = 0; i < found.truths.size() && i < most_notes; ++i) {
    const NodeId operand = wording.tree.child(found.node, i);
    const std::string grounds = grounds_of(wording, operand);
    diagnostic.note(formatted("`{}` is {}{}{}", wording.quote(operand), found.truths[i] ? "true" : "false",
                              grounds.empty() ? "" : ": ", grounds));
  }
  return diagnostic;
}

Diagnostic word(Wording& wording, Span span, const finding::FalseDenial& found) {
  Diagnostic diagnostic(Code::false_claim, span,
                        formatted("`{}` is true, so its denial is false", wording.quote(found.subject)));
  if (found.example != no_node)
    diagnostic.note("it holds for " + wording.interpreter.case_at(wording.frame, found.example));
  return with_grounds(wording, found.subject, std::move(diagnostic));
}

Diagnostic word(Wording& wording, Span span, const finding::NoExample& found) {
  return {Code::false_claim, span, formatted("there is no case in which `{}` is true", wording.quote(found.body))};
}

Diagnostic word(Wording& wording, Span span, const finding::FalsePredicate& found) {
  return with_grounds(wording, found.node,
                      {Code::false_claim, span, formatted("`{}` is false", wording.quote(found.node))});
}

}  // namespace cgt
