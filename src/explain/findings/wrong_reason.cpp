// Says why a reason does not hold, and finds one that would do.

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/relations.h"
#include "explain/findings/false_link.h"
#include "explain/findings/findings.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"
#include "verdict/logic.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

/// The `for` and `where` clauses that govern a node of the statement, outermost first.
std::vector<NodeId> clauses_over(const Wording& wording, NodeId id) {
  const Tree& tree = wording.tree;
  std::vector<NodeId> clauses;
  const auto add = [&](NodeId item) {
    for (const NodeId clause : Item(tree, item).clauses) clauses.push_back(clause);
  };
  add(wording.statement.outer);
  const NodeId root = wording.statement.node;
  if (tree.kind(root) != NodeKind::play) {
    add(tree.child(root));
    return clauses;
  }
  for (const NodeId part : tree.children(root)) {
    if (tree.kind(part) == NodeKind::claim ||
        (tree.kind(part) == NodeKind::line && tree.span(part).contains(tree.span(id)))) {
      add(tree.child(part));
    }
  }
  return clauses;
}

bool fits_every_case(Wording& wording, const Link& link, Reason reason) {
  if (!is_ranged(wording.document, link.left_node)) return true;
  return wording.extras.confirms([&] {
    Frame frame(wording.document, wording.statement.frame_size);
    Link other = link;
    return wording.interpreter.each_case(frame, clauses_over(wording, link.left_node), [&] {
      other.left = wording.interpreter.evaluate(frame, link.left_node);
      other.right = wording.interpreter.evaluate(frame, link.right_node);
      return holds(wording.calc, other.left, link.relation, other.right, true) &&
             !objection_to(wording.interpreter, frame, wording.statement, other, reason);
    });
  });
}

/// It goes from the end of what comes before `by`, unless a comment stands in between. A step of a proof would only be
/// left without a reason.
void offer_to_leave_out(const Wording& wording, NodeId reason, Diagnostic& diagnostic) {
  if (wording.statement.is_step) return;
  const Span word = join(wording.tree.span(reason), diagnostic.span);
  const std::span<const Token> before = wording.tree.tokens({wording.statement.span.begin, word.begin});
  const std::span<const Token> after = wording.tree.tokens({word.end, wording.statement.span.end});
  const bool has_company =
      wording.tree[reason].joint != Joint::none || (!after.empty() && after[0].kind == TokenKind::kw_and);
  if (before.size() < 2 || has_company) return;
  const Span span{before[before.size() - 2].span.end, word.end};
  if (wording.document.source().text(span).find('#') == std::string_view::npos)
    diagnostic.fix("leave out the reason", span, "");
}

void suggest_reasons(Wording& wording, const Link& link, NodeId written, Diagnostic& diagnostic) {
  std::vector<std::string> everywhere;
  std::vector<std::string> here;
  bool tried_all = true;
  for (const Reason reason : checked_reasons()) {
    const std::optional<bool> fits = wording.extras.attempt(
        [&] { return !objection_to(wording.interpreter, wording.frame, wording.statement, link, reason); });
    tried_all = tried_all && fits.has_value();
    if (fits != true) continue;
    const std::string name(spelling_of(reason));
    const bool always = fits_every_case(wording, link, reason);
    (always ? everywhere : here).push_back(formatted("`by {}`", name));
    if (always) diagnostic.fix("write by " + name, diagnostic.span, name);
  }
  if (!everywhere.empty()) {
    diagnostic.note(formatted("the two sides are equal, and {} would do", listed(everywhere, "or")));
    return;
  }
  if (!here.empty()) {
    diagnostic.note(formatted("the two sides are equal, and in this case {} would do", listed(here, "or")));
  } else if (link.relation != Relation::equal || !is_game(wording.calc, link.left)) {
    diagnostic.note("the claim itself is true: it needs no reason, or you can give your own in quotes");
  } else if (tried_all) {
    diagnostic.note("the two sides are equal, but no one reason leads from one to the other: take smaller steps");
    return;
  }
  offer_to_leave_out(wording, written, diagnostic);
}

/// Words an objection to one rule.
struct Complaint {
  Wording& wording;
  std::string_view rule;
  Relation relation;

  std::string operator()(const objection::NotAnEquation& /*found*/) const {
    return formatted("`by {}` shows that two games are equal, so it cannot follow `{}`", rule, spelling_of(relation));
  }
  std::string operator()(const objection::NotGames& /*found*/) const {
    return formatted("`by {}` speaks of the options of two games, and these are not games", rule);
  }
  std::string operator()(const objection::NoWayBetween& /*found*/) const {
    return "no game was found through which these reasons lead, one after the other, from one side to the other";
  }
  template <typename Found>
  std::string operator()(const Found& found) const {
    const std::optional<std::string> words = wording.extras.attempt([&] { return word(wording, found); });
    return formatted("not by {}: {}", rule, words.value_or("the link does not fit that rule"));
  }
};

}  // namespace

Diagnostic word(Wording& wording, Span span, const finding::WrongReason& found) {
  const Complaint complaint{wording, spelling_of(wording.tree[found.reason].as<Reason>()), found.link.relation};
  Diagnostic diagnostic(Code::wrong_rule, span, std::visit(complaint, found.objection));
  suggest_reasons(wording, found.link, found.reason, diagnostic);
  return diagnostic;
}

std::string complaint_about(Wording& wording, const Link& link, Reason reason, const objection::Any& objection) {
  return std::visit(Complaint{wording, spelling_of(reason), link.relation}, objection);
}

Diagnostic word(Wording& wording, Span span, const finding::MisplacedReason& found) {
  Diagnostic diagnostic(Code::wrong_rule, span,
                        formatted("`by {}` shows that two games are equal, so it must follow an `=`",
                                  spelling_of(wording.tree[found.reason].as<Reason>())));
  offer_to_leave_out(wording, found.reason, diagnostic);
  return diagnostic;
}

}  // namespace cgt
