#include "explain/worked/explain.h"

#include <algorithm>

#include "base/format.h"
#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/quotation.h"
#include "explain/worked/derivation.h"
#include "explain/worked/lessons.h"
#include "explain/worked/match_explanation.h"
#include "explain/worked/strategy.h"
#include "rules/decide.h"
#include "verdict/chain.h"
#include "verdict/logic.h"
#include "verdict/match.h"
#include "verdict/strategy.h"

namespace cgt {
namespace {

constexpr std::size_t most_members = 24;

/// Explains one node, in the case that its Frame holds.
class Explainer final : public LogicWalker {
 public:
  Explainer(Interpreter& interpreter, Frame& frame, Manuscript& script)
      : LogicWalker(interpreter, frame), calc_(script.calc()), tree_(frame.tree), script_(script) {}

  /// Whether it is not false. A hole for a side asks for the other's value, and one for the relation asks which holds.
  bool explain_link(NodeId id, std::size_t index) {
    const Chain chain(interpreter_, frame_, id);
    if (chain.error()) throw *chain.error();
    Link link = chain.link(index);
    if (chain.is_open(index) || chain.is_open(index + 1)) {
      if (chain.is_known(index)) atom(link.left_node);
      if (chain.is_known(index + 1) && index == 0) atom(link.right_node);
      return true;
    }
    const bool is_asked = link.relation == Relation::hole;
    if (is_asked) link.relation = true_relation(calc_, link);
    const bool is_true = is_asked || chain.holds(interpreter_, frame_, index);
    const std::string quoted =
        quotation(frame_.document, join(tree_.span(link.left_node), tree_.span(link.right_node)));
    if (!is_true) script_.paragraph(formatted("{} is false.", quoted));
    explain_sides(link, is_true, chain.is_among_games());
    return is_true;
  }

 private:
  void explain_sides(const Link& link, bool is_true, bool among_games) {
    const auto& [left_node, relation_node, right_node, claimed, left, right] = link;
    const NodeId subjects[] = {outcome_argument(frame_.document, left_node),
                               outcome_argument(frame_.document, right_node)};
    if (algebra_of(calc_, right).is_outcome() && (is_short_game(calc_, left) || is_match_game(left))) {
      return explain_outcome(left_node);
    }
    if (subjects[0] != no_node || subjects[1] != no_node) {
      for (const NodeId subject : subjects) {
        if (subject != no_node) explain_outcome(subject);
      }
      return;
    }
    const bool is_ordered = is_comparison(claimed) && is_game(calc_, left) && is_game(calc_, right) &&
                            (among_games || claimed > Relation::not_equal);
    const Relation shown = is_true || !is_ordered ? claimed : relation_for(order_of(calc_, left, right));
    if (is_comparison(claimed) && (is_match_game(left) || is_match_game(right))) {
      return explain_match_relation(script_, left, shown, right);
    }
    const bool left_is_computed = teach_calls_in(left_node);
    const bool is_computed = teach_calls_in(right_node) || left_is_computed;
    const bool are_numbers = is_plain_number(left) && is_plain_number(right);
    if (is_ordered && is_short_game(calc_, left) && is_short_game(calc_, right) &&
        !(is_computed && (are_numbers || left.same_as(right)))) {
      return play_difference(form_at(left_node), shown, form_at(right_node));
    }
    // The working has ended with the very claim.
    if (is_true && claimed == Relation::equal && computation_at(interpreter_, frame_, left_node) && is_computed &&
        left.same_as(right)) {
      return;
    }
    const std::string first = script_.write(left);
    state(formatted("{} {} {}", first, sign_of(shown, script_.style()), script_.write(right)), is_true || is_ordered,
          "With the values put in:");
  }

  void play_difference(Form g, Relation relation, Form h) {
    for (const Form side : {g, h}) {
      if (has_own_rule(calc_, side)) derive(script_, side);
    }
    const std::string first = script_.write(g);
    const std::string head = formatted("{} {} {}", first, sign_of(relation, script_.style()), script_.write(h));
    const std::optional<Game> value = as_plain(calc_, h);
    if (relation == Relation::equal && value && has_own_rule(calc_, g)) return;
    write_strategy(script_, head, difference_form(calc_, g, h), relation, h.is_zero() ? "" : "Play the difference. ");
  }

  /// The lessons for the calls of built-ins among the terms of an expression. False if there is none.
  bool teach_calls_in(NodeId id) {
    if (const std::optional<Computation> call = computation_at(interpreter_, frame_, id)) {
      return !is_match_game(call->result) && call->builtin->role != Builtin::Role::outcome && teach(script_, *call);
    }
    const NodeKind kind = tree_.kind(id);
    bool has_taught = false;
    if (kind == NodeKind::sum || kind == NodeKind::product || kind == NodeKind::sign || kind == NodeKind::group) {
      for (const NodeId part : tree_.children(id)) has_taught = teach_calls_in(part) || has_taught;
    }
    return has_taught;
  }

  bool condition(NodeId id) override { return interpreter_.evaluate_truth(frame_, id); }

  Value atom(NodeId id) override {
    Value value = LogicWalker::atom(id);
    if (tree_.kind(id) == NodeKind::chain) {
      for (std::size_t index = 0; index < tree_.children(id).size() / 2; ++index) explain_link(id, index);
      return value;
    }
    const std::optional<Computation> call = computation_at(interpreter_, frame_, id);
    if (call && is_computed_game(value) && teach(script_, *call)) return value;
    if (teach_calls_in(id) && call) return value;
    // Written terms are kept, or `1/2 + 1/4` would leave nothing to explain.
    is_short_game(calc_, value) ? derive(script_, form_at(id)) : explain_other(id, value);
    return value;
  }

  /// Whether it is a transfinite number, or a loopy game that has no form but its simplest.
  bool is_computed_game(const Value& value) {
    const std::optional<loopy::Form> game = as_loopy(value);
    return is_plain_number(value) || (game && parts_of(calc_, to_loopy(calc_, value)).kind == loopy::FormKind::plain);
  }

  Form form_at(NodeId id) { return to_form(calc_, interpreter_.evaluate_terms(frame_, id)); }

  void state(const std::string& claim, bool is_true, const std::string& comment) {
    script_.paragraph(comment);
    script_.line(is_true ? claim : formatted("not ({})", claim));
  }

  void explain_other(NodeId id, const Value& value) {
    if (const NodeId subject = outcome_argument(frame_.document, id); subject != no_node)
      return explain_outcome(subject);
    if (is_match_game(value)) return explain_match_game(script_, value);
    const std::string quoted = quotation(frame_.document, tree_.span(id));
    if (value.is(Value::Kind::truth)) {
      return state(value.truth() ? "true" : "false", value.truth(),
                   formatted("{} is {}, by computation.", quoted, value.truth()));
    }
    if (value.is_collection() && value.length() <= most_members) {
      for (const Value& member : value.members()) {
        if (is_written_game(calc_, member)) derive(script_, member.form());
      }
    }
    state(script_.write(value), true, formatted("{} is:", quoted));
  }

  void explain_outcome(NodeId subject) {
    const Value game = interpreter_.evaluate_terms(frame_, subject);
    if (!is_short_game(calc_, game)) return explain_match_outcome(script_, game);
    const Form g = to_form(calc_, game);
    if (has_own_rule(calc_, g)) derive(script_, g);
    const Outcome result = outcome(calc_, g);
    const std::string letter(letter_of(result));
    const Relation relation = relation_to_zero(result);
    const std::string head = script_.scope().is_taken(letter)
                                 ? formatted("{} {} 0", script_.write(g), sign_of(relation, script_.style()))
                                 : formatted("{} = {}", script_.call("outcome", script_.write(g)), letter);
    write_strategy(script_, head, g, relation, "");
  }

  Calculator& calc_;
  const Tree& tree_;
  Manuscript& script_;
};

/// The expression that a statement or a declared name stands for.
NodeId subject_of(const Document& document, NodeId id) {
  const Tree& tree = document.tree();
  if (tree.kind(id) == NodeKind::play || tree.kind(id) == NodeKind::let) id = tree.child(id);
  if (tree.kind(id) == NodeKind::claim) return Item(tree, tree.child(id)).body;
  const Definition* definition = tree.kind(id) == NodeKind::declared ? document.definition(id) : nullptr;
  return definition != nullptr && definition->body != no_node ? definition->body : id;
}

bool asks_a_question(const Tree& tree, NodeId id) {
  return tree.kind(id) == NodeKind::chain && std::ranges::any_of(tree.children(id), [&](NodeId part) {
           return tree.kind(part) == NodeKind::relation ? tree[part].as<Relation>() == Relation::hole
                                                        : has_holes(tree, part);
         });
}

/// For a chain with holes, in its first case.
Explanation explain_question(Inspector& inspector, NodeId chain, Style style) {
  const Document& document = inspector.document();
  Explanation result;
  const auto write = [&](Frame& frame, Inspector::Sight& /*sight*/) {
    Manuscript script(inspector.calculator(), document, style);
    const std::string case_text = inspector.interpreter().case_at(frame, chain);
    if (!case_text.empty()) script.paragraph(formatted("The case {}.", case_text));
    Explainer explainer(inspector.interpreter(), frame, script);
    for (std::size_t index = 0; index < document.tree().children(chain).size() / 2; ++index) {
      result.is_false = !explainer.explain_link(chain, index) || result.is_false;
    }
    result.text = script.take();
    return false;
  };
  Inspector::Sight outcome = inspector.within_each(chain, write, true);
  if (!outcome) return {"", false, outcome.obstacle, std::move(outcome.error)};
  return result;
}

}  // namespace

Explanation explain(Inspector& inspector, NodeId id, Style style) {
  const Document& document = inspector.document();
  const Tree& tree = document.tree();
  Interpreter& interpreter = inspector.interpreter();
  NodeId subject = subject_of(document, id);
  std::size_t link = 0;
  if (tree.kind(subject) == NodeKind::relation) {
    const std::vector<NodeId> path = tree.path_to(tree.span(subject).begin);
    const std::span<const NodeId> parts = tree.children(path[path.size() - 2]);
    link = static_cast<std::size_t>(std::find(parts.begin(), parts.end(), subject) - parts.begin());
    subject = path[path.size() - 2];
  }
  if (asks_a_question(tree, ungrouped(tree, subject)))
    return explain_question(inspector, ungrouped(tree, subject), style);
  Inspector::Sight sight = inspector.value(subject);
  if (!sight || tree.kind(subject) == NodeKind::declared) {
    return {"", false, sight ? Inspector::Obstacle::parameter : sight.obstacle, std::move(sight.error)};
  }

  Explanation result;
  const auto write = [&](Frame& frame, Inspector::Sight&) {
    Manuscript script(inspector.calculator(), document, style);
    if (!sight.case_text.empty()) script.paragraph(formatted("The case {}.", interpreter.case_at(frame, subject)));
    Explainer explainer(interpreter, frame, script);
    if (link > 0) {
      result.is_false = !explainer.explain_link(subject, link / 2);
    } else {
      explainer.walk(subject);
    }
    result.text = script.take();
  };
  Inspector::Sight outcome;
  if (link == 0 && sight.value.is(Value::Kind::truth)) {
    outcome = inspector.within_each(subject, [&](Frame& frame, Inspector::Sight& found) {
      result.is_false = !interpreter.evaluate_truth(frame, subject);
      if (result.is_false) write(frame, found);
      return !result.is_false;
    });
  }
  if (outcome && !result.is_false) outcome = inspector.within(subject, write);
  if (!outcome) return {"", false, outcome.obstacle, std::move(outcome.error)};
  return result;
}

}  // namespace cgt
