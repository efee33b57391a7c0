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
#include "explain/worked/match_explanation.h"
#include "rules/decide.h"
#include "verdict/form_set.h"
#include "verdict/logic.h"
#include "verdict/match.h"
#include "verdict/strategy.h"

namespace cgt {
namespace {

constexpr std::size_t most_members = 24;
constexpr std::size_t most_lines = 10'000;

/// Explains one node, in the case that its Frame holds.
class Explainer final : public LogicWalker {
 public:
  Explainer(Interpreter& interpreter, Frame& frame, Manuscript& script)
      : LogicWalker(interpreter, frame), calc_(script.calc()), tree_(frame.tree), script_(script) {}

  /// Whether it holds.
  bool explain_link(NodeId chain, std::size_t index) {
    const std::span<const NodeId> parts = tree_.children(chain);
    std::vector<Value> sides;
    for (std::size_t i = 0; i < parts.size(); i += 2) sides.push_back(interpreter_.evaluate_side(frame_, chain, i));
    const Value& left = sides[index / 2];
    const Value& right = sides[index / 2 + 1];
    const bool are_games = Interpreter::among_games(tree_, chain, sides);
    const bool is_true = interpreter_.link_holds(frame_, chain, index, left, right, are_games);
    const auto relation = tree_[parts[index]].as<Relation>();
    const std::string link =
        quotation(frame_.document, join(tree_.span(parts[index - 1]), tree_.span(parts[index + 1])));
    const std::string lead = is_true ? "" : formatted("{} is false. ", link);

    const NodeId subjects[] = {outcome_argument(frame_.document, parts[index - 1]),
                               outcome_argument(frame_.document, parts[index + 1])};
    if (algebra_of(calc_, right).is_outcome() && (is_short_game(calc_, left) || is_match_game(left))) {
      explain_outcome(parts[index - 1], lead);
    } else if (subjects[0] != no_node || subjects[1] != no_node) {
      for (const NodeId subject : subjects) {
        if (subject != no_node) explain_outcome(subject, lead);
      }
    } else if (is_comparison(relation) && (is_match_game(left) || is_match_game(right))) {
      explain_match_relation(script_, left, is_true ? relation : relation_for(order_of(calc_, left, right)), right,
                             lead);
    } else if (is_comparison(relation) && is_short_game(calc_, left) && is_short_game(calc_, right) &&
               (are_games || relation > Relation::not_equal)) {
      const Form g = form_at(parts[index - 1]);
      const Form h = form_at(parts[index + 1]);
      const Relation shown = is_true ? relation : relation_for(compare(calc_, g, h));
      const std::string first = script_.write(g);
      play(formatted("{} {} {}", first, sign_of(shown, script_.style()), script_.write(h)),
           difference_form(calc_, g, h), shown, lead + (h.is_zero() ? "" : "Play the difference. "));
    } else {
      const bool is_corrected =
          !is_true && is_comparison(relation) && is_game(calc_, left) && is_game(calc_, right) && are_games;
      const Relation shown = is_corrected ? relation_for(order_of(calc_, left, right)) : relation;
      const std::string first = script_.write(left);
      state(formatted("{} {} {}", first, sign_of(shown, script_.style()), script_.write(right)),
            is_true || is_corrected,
            is_true ? formatted("With the values put in, {} reads:", link) : lead + "With the values put in:");
    }
    return is_true;
  }

 private:
  bool condition(NodeId id) override { return interpreter_.evaluate_truth(frame_, id); }

  Value atom(NodeId id) override {
    Value value = LogicWalker::atom(id);
    const NodeKind kind = tree_.kind(id);
    if (kind == NodeKind::chain) {
      for (std::size_t index = 1; index < tree_.children(id).size(); index += 2) explain_link(id, index);
    } else if (!is_short_game(calc_, value)) {
      if (kind != NodeKind::call || !is_computed_game(value) || !explain_result(id, value)) explain_other(id, value);
    } else if (kind != NodeKind::call || !explain_result(id, value)) {
      // Written terms are kept, or `1/2 + 1/4` would leave nothing to explain.
      derive(script_, form_at(id));
    }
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

  /// For a built-in that computes a value, as `temperature` does. Its options would not say where it came from.
  bool explain_result(NodeId call, const Value& value) {
    const std::span<const NodeId> parts = tree_.children(call);
    const Builtin* builtin = builtin_called(frame_.document, call);
    if (builtin == nullptr || builtin->role == Builtin::Role::notation || is_written_game(calc_, value)) return false;
    std::string arguments;
    for (const NodeId part : parts.subspan(1)) {
      const Value argument = interpreter_.evaluate(frame_, part);
      if (argument.is_collection() && argument.length() > most_members) return false;
      if (is_written_game(calc_, argument)) derive(script_, argument.form());
      arguments += (arguments.empty() ? "" : ", ") + script_.write(argument);
    }
    const std::string result = script_.write(value);
    state(formatted("{}({}) = {}", script_.scope().builtin(builtin->name), arguments, result), true, "By computation:");
    return true;
  }

  void explain_other(NodeId id, const Value& value) {
    if (const NodeId subject = outcome_argument(frame_.document, id); subject != no_node)
      return explain_outcome(subject, "");
    if (is_match_game(value)) return explain_match_game(script_, value);
    const std::span<const NodeId> parts = tree_.children(id);
    const std::string quoted = quotation(frame_.document, tree_.span(id));
    if (value.is(Value::Kind::truth) && parts.size() == 2 && tree_.kind(id) == NodeKind::call) {
      const Binding& function = frame_.document.binding(parts[0]);
      const Value argument = interpreter_.evaluate(frame_, parts[1]);
      if (function.kind == Binding::Kind::builtin && (argument.is(Value::Kind::game) || is_match_game(argument))) {
        is_match_game(argument) ? explain_match_game(script_, argument) : derive(script_, argument.form());
        const std::string name = script_.scope().builtin(builtins()[function.index].name);
        return state(formatted("{}({})", name, script_.write(argument)), value.truth(), "And so:");
      }
    }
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

  void explain_outcome(NodeId subject, const std::string& lead) {
    const Value game = interpreter_.evaluate_terms(frame_, subject);
    if (is_short_game(calc_, game)) return play_outcome(to_form(calc_, game), lead);
    explain_match_outcome(script_, game, lead);
  }

  void play_outcome(Form g, const std::string& lead) {
    const Outcome result = outcome(calc_, g);
    const NameScope& names = script_.scope();
    const std::string letter(letter_of(result));
    const Relation relation = relation_to_zero(result);
    const std::string head = names.is_taken(letter)
                                 ? formatted("{} {} 0", script_.write(g), sign_of(relation, script_.style()))
                                 : formatted("{}({}) = {}", names.builtin("outcome"), script_.write(g), letter);
    play(head, g, relation, lead);
  }

  static std::string_view plan_for(Relation relation) {
    constexpr std::string_view plans[] = {"Whoever starts loses.",       "One of the players wins going first.",
                                          "Right wins, whoever starts.", "Left loses going first.",
                                          "Left wins, whoever starts.",  "Right loses going first.",
                                          "Whoever starts wins.",        "Right wins going first.",
                                          "Left wins going first."};
    return plans[static_cast<int>(relation)];
  }

  std::vector<std::string> lines_of(Form position, Relation relation) {
    std::vector<std::string> lines;
    for (const Player first : both_players) {
      const Prospect prospect = prospect_under(relation, first);
      std::vector<Form> moves;
      if (prospect == Prospect::loses) {
        moves = options(calc_, position, first);
        if (moves.size() > most_lines) throw LimitError("too many moves");
        if (moves.empty()) lines.push_back(formatted("# {} has no move.", name_of(first)));
      } else if (prospect == Prospect::wins || (prospect == Prospect::may_win && lines.empty())) {
        if (const std::optional<Form> move = best_move(calc_, position, first)) moves = {*move};
      }
      for (const Form move : moves) {
        lines.push_back(line_of_play(calc_, first, move, script_.style(), [&](Form g) { return script_.write(g); }));
      }
    }
    return lines;
  }

  void play(const std::string& head, Form position, Relation relation, const std::string& lead) {
    std::vector<std::string> lines;
    try {
      lines = lines_of(position, relation);
    } catch (const LimitError&) {
      return state(head, true, lead + "There are too many moves to list, so this is left to the checker.");
    }
    script_.paragraph(lead + std::string(plan_for(relation)));
    script_.line("play " + head);
    for (const std::string& line : lines) script_.line("  " + line);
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
      result.is_false = !explainer.explain_link(subject, link);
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
