// Whether a claim is false only by our reading of its notation.

#include "base/format.h"
#include "base/unicode.h"
#include "eval/relations.h"
#include "explain/findings/false_link.h"
#include "syntax/readings.h"

namespace cgt {
namespace {

void collect_conventional(const Tree& tree, NodeId id, std::vector<NodeId>& nodes) {
  // Ups are written after a number, so `n^2` is a square to everybody.
  const bool is_power_of_name = tree.kind(id) == NodeKind::power && tree.kind(tree.child(id)) != NodeKind::number;
  if (tree[id].convention != Convention::none && !is_power_of_name) nodes.push_back(id);
  for (const NodeId child : tree.children(id)) collect_conventional(tree, child, nodes);
}

}  // namespace

void note_decimal_comma(const Wording& wording, const Link& link, Diagnostic& diagnostic) {
  const Source& source = wording.document.source();
  const std::span<const Token> tokens =
      wording.tree.tokens(join(wording.tree.span(link.left_node), wording.tree.span(link.right_node)));
  for (std::size_t i = 1; i + 2 < tokens.size(); ++i) {
    const Span span = join(tokens[i].span, tokens[i + 2].span);
    // A dyadic fraction's decimals end in 5. Arguments are left alone, as a wrong count of them is reported.
    if (tokens[i].kind != TokenKind::integer || tokens[i + 1].kind != TokenKind::comma ||
        tokens[i + 2].kind != TokenKind::integer || tokens[i + 1].spaced || tokens[i + 2].spaced ||
        !source.text(span).ends_with('5') || tokens[i - 1].kind == TokenKind::open_paren) {
      continue;
    }
    diagnostic.note(formatted("`{}` is read as two numbers; if that is a decimal comma, write a point",
                              shorten(source.text(span), 40)));
    return;
  }
}

std::vector<Edit> respellings_that_hold(Wording& wording, const Link& link) {
  std::vector<NodeId> nodes;
  collect_conventional(wording.tree, link.left_node, nodes);
  collect_conventional(wording.tree, link.right_node, nodes);
  unsigned present = 0;
  for (const NodeId id : nodes) present |= bit_of(wording.tree[id].convention);
  for (unsigned chosen = 1; chosen <= present; ++chosen) {
    if ((chosen & ~present) != 0) continue;
    wording.frame.conventions = static_cast<std::uint8_t>(chosen);
    const bool is_true = wording.extras.confirms([&] {
      const Value left = wording.interpreter.evaluate(wording.frame, link.left_node);
      return holds(wording.calc, left, link.relation, wording.interpreter.evaluate(wording.frame, link.right_node));
    });
    wording.frame.conventions = 0;
    if (!is_true) continue;
    std::vector<Edit> edits;
    for (const NodeId id : nodes) {
      if ((chosen & bit_of(wording.tree[id].convention)) == 0) continue;
      Edit edit = respelled(wording.document.source(), wording.tree, id);
      if (edits.empty() || edits.back().span.end <= edit.span.begin) edits.push_back(std::move(edit));
    }
    return edits;
  }
  return {};
}

}  // namespace cgt
