// The fixes for a false link: another spelling, the true value, or the true relation.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/relations.h"
#include "explain/findings/false_link.h"
#include "explain/phrases.h"
#include "verdict/logic.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

bool would_check(Wording& wording, const Chain& chain, const Link& link) {
  const std::span<const NodeId> reasons = wording.tree.children(link.relation_node);
  return link.relation == Relation::hole || wording.extras.confirms([&] {
    return holds(wording.calc, link.left, link.relation, link.right, chain.is_among_games()) &&
           (has_citation(wording.tree, reasons) || !objection_to(wording.interpreter, wording.frame, wording.statement,
                                                                 link, rules_among(wording.tree, reasons)));
  });
}

bool could_replace(Wording& wording, const Chain& chain, std::size_t side, const Value& value) {
  const bool is_move = side == 0 && wording.tree.kind(wording.statement.node) == NodeKind::play;
  if (is_move || has_holes(wording.tree, chain.side_node(side))) return false;
  for (std::size_t index = side == 0 ? 0 : side - 1; index <= side && index < chain.link_count(); ++index) {
    Link mended = chain.link(index);
    (index == side ? mended.left : mended.right) = value;
    // A reason may read a side's text again, and the old text no longer speaks for it.
    (index == side ? mended.left_node : mended.right_node) = mended.relation_node;
    if (!chain.is_known(index) || !chain.is_known(index + 1) || !would_check(wording, chain, mended)) return false;
  }
  return true;
}

bool offer_respelling(Wording& wording, const Chain& chain, std::size_t index, Diagnostic& diagnostic) {
  std::vector<Edit> edits = respellings_that_hold(wording, chain.link(index));
  if (edits.empty()) return false;
  const std::string meant = shorten(edits[0].text, 60);
  diagnostic.note(formatted("if `{}` was meant as `{}`, write that{}",
                            shorten(wording.document.source().text(edits[0].span), 60), meant,
                            is_ranged(wording.document, chain.node()) ? "" : ", and this is true"));
  if (wording.is_fixable(chain.node()) && chain.link_count() == 1) {
    diagnostic.fixes.push_back({"write " + meant, std::move(edits)});
  }
  return true;
}

/// Whether the side is an answer, written out. To replace a name or a call would change the question.
bool is_written_out(const Wording& wording, NodeId id) {
  const Tree& tree = wording.tree;
  if (tree.kind(id) == NodeKind::name) {
    const Binding::Kind kind = wording.document.binding(id).kind;
    return kind == Binding::Kind::outcome || kind == Binding::Kind::builtin;
  }
  if (tree.kind(id) == NodeKind::call && role_of(wording.document, id) != Builtin::Role::notation) return false;
  return std::ranges::all_of(tree.children(id), [&](NodeId part) { return is_written_out(wording, part); });
}

bool offer_value(Wording& wording, const Chain& chain, std::size_t index, Diagnostic& diagnostic) {
  const Link wrong = chain.link(index);
  if (wrong.relation != Relation::equal && wrong.relation != Relation::identical) return false;
  const auto plainness = [&](NodeId node, const Value& value) {
    return wording.is_literal(node, value) ? 2 : is_written_out(wording, node) ? 1 : 0;
  };
  const int left = plainness(wrong.left_node, wrong.left);
  const int right = plainness(wrong.right_node, wrong.right);
  if (left == 0 && right == 0) return false;
  const bool is_left = left > right;
  const std::size_t side = is_left ? index : index + 1;
  const Value& other = is_left ? wrong.right : wrong.left;
  const std::optional<Value> truth =
      wording.extras.attempt([&] { return is_surely_game(other) ? canonical_value(wording.calc, other) : other; });
  if (!truth || !could_replace(wording, chain, side, *truth)) return false;
  const std::optional<std::string> text = wording.source_for(*truth, chain.side_node(side));
  if (text) diagnostic.fix("write " + shorten(*text, 60), wording.tree.span(chain.side_node(side)), *text);
  return text.has_value();
}

void offer_relation(Wording& wording, const Chain& chain, std::size_t index, Diagnostic& diagnostic) {
  Link link = chain.link(index);
  // Another relation would not mend a claim about forms or members, but make a different one.
  if (!is_comparison(link.relation)) return;
  if (!wording.extras.confirms([&] { return link.relation = true_relation(wording.calc, link), true; })) return;
  if (!would_check(wording, chain, link)) return;
  diagnostic.fix(formatted("write {}", sign_of(link.relation, wording.settings.style)),
                 wording.tree.span(link.relation_node), wording.source_for(link.relation, link.relation_node));
}

}  // namespace

void mend_false_link(Wording& wording, const Chain& chain, std::size_t index, Diagnostic& diagnostic) {
  if (chain.is_open(index) || chain.is_open(index + 1)) return;
  if (offer_respelling(wording, chain, index, diagnostic) || !wording.is_fixable(chain.node())) return;
  if (!offer_value(wording, chain, index, diagnostic)) offer_relation(wording, chain, index, diagnostic);
}

}  // namespace cgt
