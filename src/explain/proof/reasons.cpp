// Checks the reason after `by`, and finds one that would do.

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/relations.h"
#include "explain/phrases.h"
#include "explain/proof/proof.h"
#include "explain/proof/reason.h"

namespace cgt {
namespace {

struct Rule {
  Reason reason;
  std::optional<Objection> (*check)(Calculator&, const Side&, const Side&);
};

/// In the order in which they are suggested. Simplicity says the least, as it fits any link that ends in a number.
constexpr Rule rules[] = {
    {Reason::definition, by_definition},
    {Reason::domination, by_domination},
    {Reason::reversibility, by_reversibility},
    {Reason::translation, by_translation},
    {Reason::mex, by_mex},
    {Reason::simplicity, by_simplicity},
};

const Rule* rule_for(Reason reason) {
  const Rule* rule = std::find_if(std::begin(rules), std::end(rules), [&](Rule r) { return r.reason == reason; });
  return rule == std::end(rules) ? nullptr : rule;
}

/// A link, in the case that a frame is in.
class Step {
 public:
  Step(Judge& judge, Frame& frame, const Link& link)
      : interpreter_(judge.interpreter),
        calc_(judge.calc),
        frame_(frame),
        link_(link),
        is_in_play_(judge.tree.kind(judge.statement.node) == NodeKind::play) {}

  std::optional<Objection> objection_to(const Rule& rule) const {
    if (link_.relation != Relation::equal) {
      return Objection{0, [&rule, relation = link_.relation](Judge&) {
                         return formatted("`by {}` shows that two games are equal, so it cannot follow `{}`",
                                          spelling_of(rule.reason), spelling_of(relation));
                       }};
    }
    const Value left = read(link_.left_node, link_.left, rule.reason);
    const Value right = read(link_.right_node, link_.right, rule.reason);
    if (rule.reason == Reason::simplicity && (left.is(Value::Kind::number) || right.is(Value::Kind::number))) return {};
    if (!is_short_game(calc_, left) || !is_short_game(calc_, right)) {
      return Objection{0, [&rule](Judge&) {
                         return formatted("`by {}` speaks of the options of two games, and these are not games",
                                          spelling_of(rule.reason));
                       }};
    }
    const auto number = [&](NodeId side) {
      return rule.reason == Reason::translation ? added_number(side) : AddedNumber::none;
    };
    const Side first{to_form(calc_, left), "the left side", number(link_.left_node)};
    const Side second{to_form(calc_, right), "the right side", number(link_.right_node)};
    std::optional<Objection> forward = rule.check(calc_, first, second);
    if (!forward) return {};
    std::optional<Objection> backward = rule.check(calc_, second, first);
    return !backward || backward->distance < forward->distance ? std::move(backward) : std::move(forward);
  }

 private:
  /// A side that two links share was evaluated once, but not every reason keeps its terms apart.
  Value read(NodeId node, const Value& value, Reason reason) const {
    const bool drops_options = reason == Reason::domination || reason == Reason::reversibility;
    const bool keeps_terms = reason == Reason::definition || (is_in_play_ && drops_options);
    switch (frame_.tree.kind(node)) {
      case NodeKind::sum:
      case NodeKind::product:
      case NodeKind::sign:
      case NodeKind::suffixed:
        return keeps_terms ? interpreter_.evaluate_terms(frame_, node) : interpreter_.evaluate(frame_, node);
      default:
        return value;
    }
  }

  /// `G + x` is a translation when x is 0 as for any other x, and so is a definition that may stand for it.
  AddedNumber added_number(NodeId side) const {
    const Tree& tree = frame_.tree;
    const NodeId node = ungrouped(tree, side);
    if (tree.kind(node) == NodeKind::sum || tree.kind(node) == NodeKind::suffixed) {
      AddedNumber added = AddedNumber::none;
      for (const NodeId term : tree.children(node)) {
        const Value value = interpreter_.evaluate(frame_, term);
        const bool is_number = value.is(Value::Kind::number);
        if (is_number && value.number().is_zero()) return AddedNumber::zero;
        if (is_number || added_number(term) != AddedNumber::none) added = AddedNumber::some;
      }
      return added;
    }
    const Definition* definition =
        frame_.document.definition(tree.kind(node) == NodeKind::call ? tree.child(node) : node);
    if (definition == nullptr || definition->body == no_node) return AddedNumber::none;
    const NodeKind body = definition->document->tree().kind(definition->body);
    const bool varies = frame_.document.binding(node).scope != Variable::none;
    return varies && (body == NodeKind::sum || body == NodeKind::suffixed) ? AddedNumber::some : AddedNumber::none;
  }

  Interpreter& interpreter_;
  Calculator& calc_;
  Frame& frame_;
  const Link& link_;
  bool is_in_play_;
};

/// The `for` and `where` clauses that govern a node of the statement, outermost first.
std::vector<NodeId> clauses_over(const Judge& judge, NodeId id) {
  const Tree& tree = judge.tree;
  std::vector<NodeId> clauses;
  const auto add = [&](NodeId item) {
    for (const NodeId clause : Item(tree, item).clauses) clauses.push_back(clause);
  };
  add(judge.statement.outer);
  const NodeId root = judge.statement.node;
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

bool fits_every_case(Judge& judge, const Link& link, const Rule& rule) {
  if (!judge.is_ranged(link.left_node)) return true;
  bool fits = false;
  judge.if_quick([&] {
    Frame frame(judge.document, judge.statement.frame_size);
    Link other = link;
    fits = judge.interpreter.each_case(frame, clauses_over(judge, link.left_node), [&] {
      other.left = judge.interpreter.evaluate(frame, link.left_node);
      other.right = judge.interpreter.evaluate(frame, link.right_node);
      return holds(judge.calc, other.left, link.relation, other.right, true) &&
             !Step(judge, frame, other).objection_to(rule);
    });
  });
  return fits;
}

/// From the end of what comes before `by` to the end of the reason, unless a comment stands in between.
std::optional<Span> span_with_by(const Judge& judge, NodeId reason) {
  const Span word = judge.tree.span(reason);
  const std::span<const Token> before = judge.tree.tokens({judge.statement.span.begin, word.begin});
  if (before.size() < 2) return std::nullopt;
  const Span span{before[before.size() - 2].span.end, word.end};
  if (judge.document.source().text(span).find('#') != std::string_view::npos) return std::nullopt;
  return span;
}

void suggest_reasons(Judge& judge, const Link& link, NodeId reason, Diagnostic& diagnostic) {
  const Step step(judge, judge.frame, link);
  std::vector<std::string> everywhere;
  std::vector<std::string> here;
  bool tried_all = true;
  for (const Rule& rule : rules) {
    bool fits = false;
    tried_all = judge.if_quick([&] { fits = !step.objection_to(rule); }) && tried_all;
    if (!fits) continue;
    const std::string word(spelling_of(rule.reason));
    const bool always = fits_every_case(judge, link, rule);
    (always ? everywhere : here).push_back(formatted("`by {}`", word));
    if (always) diagnostic.fix("write by " + word, judge.tree.span(reason), word);
  }
  if (!everywhere.empty()) {
    diagnostic.note(formatted("the two sides are equal, and {} would do", listed(everywhere, "or")));
    return;
  }
  if (!here.empty()) {
    diagnostic.note(formatted("the two sides are equal, and in this case {} would do", listed(here, "or")));
  } else if (link.relation != Relation::equal || !is_game(judge.calc, link.left)) {
    diagnostic.note("the claim itself is true: it needs no reason, or you can give your own in quotes");
  } else if (tried_all) {
    diagnostic.note("the two sides are equal, but no one reason leads from one to the other: take smaller steps");
  }
  if (const std::optional<Span> span = span_with_by(judge, reason)) diagnostic.fix("leave out the reason", *span, "");
}

std::optional<Objection> objection_to(Judge& judge, const Link& link, NodeId reason) {
  const Rule* rule = rule_for(judge.tree[reason].as<Reason>());
  if (rule == nullptr) return std::nullopt;
  return judge.interpreter.at(judge.frame, reason, [&] { return Step(judge, judge.frame, link).objection_to(*rule); });
}

}  // namespace

void check_citation(Judge& judge, NodeId cited) {
  const NodeId reason = judge.tree.child(cited, 1);
  const auto kind = judge.tree[reason].as<Reason>();
  if (rule_for(kind) == nullptr || judge.has_reported(reason)) return;
  Diagnostic diagnostic(
      Code::wrong_rule, judge.tree.span(reason),
      formatted("`by {}` shows that two games are equal, so it must follow an `=`", spelling_of(kind)));
  if (const std::optional<Span> span = span_with_by(judge, reason)) diagnostic.fix("leave out the reason", *span, "");
  judge.report(reason, std::move(diagnostic));
}

bool reason_holds(Judge& judge, const Link& link, NodeId reason) { return !objection_to(judge, link, reason); }

void check_reason(Judge& judge, const Link& link, NodeId reason) {
  const std::optional<Objection> objection = objection_to(judge, link, reason);
  if (!objection) return;
  std::string words = "the link does not fit that rule";
  judge.if_quick([&] { words = objection->words(judge); });
  const std::string_view rule = spelling_of(judge.tree[reason].as<Reason>());
  Diagnostic diagnostic(Code::wrong_rule, judge.tree.span(reason),
                        words.starts_with('`') ? words : formatted("not by {}: {}", rule, words));
  suggest_reasons(judge, link, reason, diagnostic);
  judge.report(reason, std::move(diagnostic));
}

}  // namespace cgt
