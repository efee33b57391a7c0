#include "verdict/reasons/reasons.h"

#include <algorithm>
#include <array>

#include "eval/coerce.h"
#include "verdict/logic.h"
#include "verdict/reasons/rules.h"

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
  Step(Interpreter& interpreter, Frame& frame, const BoundStatement& statement, const Link& link)
      : interpreter_(interpreter),
        calc_(interpreter.calculator()),
        frame_(frame),
        link_(link),
        is_in_play_(frame.tree.kind(statement.node) == NodeKind::play) {}

  std::optional<Objection> objection_to(const Rule& rule) const {
    if (link_.relation != Relation::equal) return Objection{0, objection::NotAnEquation{}};
    const Value left = read(link_.left_node, link_.left, rule.reason);
    const Value right = read(link_.right_node, link_.right, rule.reason);
    if (rule.reason == Reason::simplicity && (is_plain_number(left) || is_plain_number(right))) return {};
    if (!is_short_game(calc_, left) || !is_short_game(calc_, right)) return Objection{0, objection::NotGames{}};
    const auto number = [&](NodeId side) {
      return rule.reason == Reason::translation ? added_number(side) : AddedNumber::none;
    };
    const Side first{to_form(calc_, left), true, number(link_.left_node)};
    const Side second{to_form(calc_, right), false, number(link_.right_node)};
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
        if (value.same_as(Value::of_integer(0))) return AddedNumber::zero;
        if (is_plain_number(value) || added_number(term) != AddedNumber::none) added = AddedNumber::some;
      }
      return added;
    }
    const Definition* definition =
        frame_.document.definition(tree.kind(node) == NodeKind::call ? tree.child(node) : node);
    if (definition == nullptr || definition->body == no_node) return AddedNumber::none;
    const NodeKind body = definition->document->tree().kind(definition->body);
    const bool varies = is_ranged(frame_.document, node);
    return varies && (body == NodeKind::sum || body == NodeKind::suffixed) ? AddedNumber::some : AddedNumber::none;
  }

  Interpreter& interpreter_;
  Calculator& calc_;
  Frame& frame_;
  const Link& link_;
  bool is_in_play_;
};

}  // namespace

std::span<const Reason> checked_reasons() {
  static constexpr auto reasons = [] {
    std::array<Reason, std::size(rules)> all{};
    std::ranges::transform(rules, all.begin(), &Rule::reason);
    return all;
  }();
  return reasons;
}

std::optional<Objection> objection_to(Interpreter& interpreter, Frame& frame, const BoundStatement& statement,
                                      const Link& link, Reason reason) {
  const Rule* rule = rule_for(reason);
  return rule == nullptr ? std::nullopt : Step(interpreter, frame, statement, link).objection_to(*rule);
}

void check_reasons(Judge& judge, const Link& link) {
  const NodeId reason = judge.tree.child(link.relation_node);
  if (judge.has_fault(reason)) return;
  std::optional<Objection> objection = judge.interpreter.at(judge.frame, reason, [&] {
    return objection_to(judge.interpreter, judge.frame, judge.statement, link, judge.tree[reason].as<Reason>());
  });
  // Of an endless range only a few cases are seen, and the reason may be needed in others.
  if (objection && judge.sample != nullptr &&
      (std::holds_alternative<objection::NothingDropped>(objection->what) ||
       std::holds_alternative<objection::NothingBypassed>(objection->what))) {
    return;
  }
  if (objection) judge.fail(reason, finding::WrongReason{link, reason, std::move(objection->what)});
}

void check_citation(Judge& judge, NodeId cited) {
  for (const NodeId reason : judge.tree.children(cited).subspan(1)) {
    if (rule_for(judge.tree[reason].as<Reason>()) != nullptr) judge.fail(reason, finding::MisplacedReason{reason});
  }
}

}  // namespace cgt
