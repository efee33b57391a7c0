#include "verdict/reasons/reasons.h"

#include <algorithm>
#include <array>

#include "eval/coerce.h"
#include "verdict/logic.h"
#include "verdict/reasons/half_way.h"
#include "verdict/reasons/rules.h"

namespace cgt {
namespace {

struct Rule {
  Reason reason;
  std::optional<Objection> (*check)(Calculator&, const Side&, const Side&);
};

/// In the order in which they are suggested. The last two say the least.
constexpr Rule rules[] = {
    {Reason::definition, by_definition},
    {Reason::domination, by_domination},
    {Reason::reversibility, by_reversibility},
    {Reason::translation, by_translation},
    {Reason::mex, by_mex},
    {Reason::nim_sum, by_nim_sum},
    {Reason::simplicity, by_simplicity},
    {Reason::gift_horse, by_gift_horse},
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
    return either_way(rule, first, second);
  }

  std::optional<Objection> objection_to(std::span<const Reason> reasons) const {
    if (link_.relation != Relation::equal) return Objection{0, objection::NotAnEquation{}};
    if (!is_short_game(calc_, link_.left) || !is_short_game(calc_, link_.right)) {
      return Objection{0, objection::NotGames{}};
    }
    const auto side = [&](bool is_left, Reason reason) {
      const NodeId node = is_left ? link_.left_node : link_.right_node;
      return Side{to_form(calc_, read(node, is_left ? link_.left : link_.right, reason)), is_left, added_number(node)};
    };
    constexpr std::size_t most_reasons = 4;
    const auto fits = [&](bool may_idle) {
      return reasons.size() <= most_reasons &&
             (leads(side(true, reasons.front()), reasons, side(false, reasons.back()), may_idle) ||
              leads(side(false, reasons.front()), reasons, side(true, reasons.back()), may_idle));
    };
    // The game in between is not written, so a reason that changes nothing is let pass wherever there are other cases.
    if (fits(false) || (is_ranged(frame_.document, link_.left_node) && fits(true))) return std::nullopt;
    return Objection{0, objection::NoWayBetween{}};
  }

 private:
  std::optional<Objection> either_way(const Rule& rule, const Side& first, const Side& second) const {
    std::optional<Objection> forward = rule.check(calc_, first, second);
    if (!forward) return {};
    std::optional<Objection> backward = rule.check(calc_, second, first);
    return !backward || backward->distance < forward->distance ? std::move(backward) : std::move(forward);
  }

  bool leads(const Side& from, std::span<const Reason> reasons, const Side& to, bool may_idle) const {
    const auto reaches = [&](const Side& next) {
      const std::optional<Objection> objection = either_way(*rule_for(reasons[0]), from, next);
      return !objection || (may_idle && objection::is_idle(objection->what));
    };
    if (reasons.size() == 1) return reaches(to);
    return std::ranges::any_of(games_half_way(calc_, from.form, to.form), [&](Form g) {
      return reaches(Side{g}) && leads(Side{g}, reasons.subspan(1), to, may_idle);
    });
  }

  /// A side that two links share was evaluated once, but not every reason keeps its terms apart.
  Value read(NodeId node, const Value& value, Reason reason) const {
    const bool drops_options = reason == Reason::domination || reason == Reason::reversibility;
    const bool keeps_terms =
        reason == Reason::definition || reason == Reason::nim_sum || (is_in_play_ && drops_options);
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

std::optional<Objection> objection_to(Interpreter& interpreter, Frame& frame, const BoundStatement& statement,
                                      const Link& link, std::span<const Reason> reasons) {
  if (reasons.empty()) return std::nullopt;
  const Step step(interpreter, frame, statement, link);
  return reasons.size() == 1 ? step.objection_to(*rule_for(reasons[0])) : step.objection_to(reasons);
}

std::vector<Reason> rules_among(const Tree& tree, std::span<const NodeId> reasons) {
  std::vector<Reason> found;
  for (const NodeId reason : reasons) {
    if (rule_for(tree[reason].as<Reason>()) != nullptr) found.push_back(tree[reason].as<Reason>());
  }
  return found;
}

bool has_citation(const Tree& tree, std::span<const NodeId> reasons) {
  return std::ranges::any_of(reasons, [&](NodeId reason) {
    return tree[reason].as<Reason>() == Reason::theorem || tree[reason].as<Reason>() == Reason::induction;
  });
}

void check_reasons(Judge& judge, const Link& link) {
  const Tree& tree = judge.tree;
  const std::span<const NodeId> reasons = tree.children(link.relation_node);
  const std::vector<Reason> given = rules_among(tree, reasons);
  if (given.empty() || has_citation(tree, reasons)) return;
  const NodeId reason = *std::ranges::find(reasons, given[0], [&](NodeId id) { return tree[id].as<Reason>(); });
  if (judge.has_fault(reason)) return;
  std::optional<Objection> objection = judge.interpreter.at(
      judge.frame, reason, [&] { return objection_to(judge.interpreter, judge.frame, judge.statement, link, given); });
  if (!objection) return judge.acquit(reason);
  const Span span = join(tree.span(reason), tree.span(given.size() > 1 ? reasons.back() : reason));
  const bool may_be_needed = objection::is_idle(objection->what) && is_ranged(judge.document, link.left_node);
  // Of an endless range only a few cases are seen, and the reason may be needed in others.
  if (may_be_needed && judge.sample != nullptr) return;
  finding::WrongReason wrong{link, reason, std::move(objection->what)};
  may_be_needed ? judge.suspect(reason, std::move(wrong)) : judge.fail(reason, span, std::move(wrong));
}

void check_citation(Judge& judge, NodeId cited) {
  for (const NodeId reason : judge.tree.children(cited).subspan(1)) {
    if (rule_for(judge.tree[reason].as<Reason>()) != nullptr) judge.fail(reason, finding::MisplacedReason{reason});
  }
}

}  // namespace cgt
