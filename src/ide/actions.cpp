#include "ide/actions.h"

#include <algorithm>
#include <cctype>

#include "base/unicode.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "explain/worked/explain.h"
#include "ide/insertion.h"

namespace cgt::ide {
namespace {

constexpr Budget::Seconds time_for_actions{0.1};
constexpr std::size_t longest_form = 10'000;

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return printable(text);
}

/// A selection, or the relation under the cursor; otherwise the whole statement.
NodeId subject_of_explanation(const Document& document, Span selection) {
  const BoundStatement* statement = document.statement_at(selection.begin);
  if (statement == nullptr || statement->broken) return no_node;
  const NodeKind kind = document.tree().kind(statement->node);
  if (kind != NodeKind::let && kind != NodeKind::claim && kind != NodeKind::play) return no_node;
  if (statement->has_hole) return statement->node;
  const NodeId node = node_at(document, selection);
  const NodeKind chosen = node == no_node ? NodeKind::reason : document.tree().kind(node);
  const bool is_meant = chosen == NodeKind::relation || (!selection.empty() && chosen != NodeKind::reason);
  return is_meant ? node : statement->node;
}

/// The innermost game around the cursor that is not in canonical form.
std::optional<Action> canonical_form(const Context& context, Span selection) {
  const Document& document = context.document();
  const Tree& tree = document.tree();
  const NodeId start = node_at(document, selection);
  if (start == no_node) return std::nullopt;
  const std::vector<NodeId> path = tree.path_to(tree.span(start).begin);
  std::optional<Action> action;
  context.inspect(time_for_actions, [&](Inspector& inspector) {
    Calculator& calc = inspector.calculator();
    for (auto node = std::find(path.rbegin(), path.rend(), start);
         node != path.rend() && tree.kind(*node) >= NodeKind::sum; ++node) {
      const NodeKind kind = tree.kind(*node);
      // The inner game of `{3|2||1}` has no braces of its own to replace.
      const bool is_implied = kind == NodeKind::braces && tree.kind(node[1]) == NodeKind::options &&
                              tree.span(node[1]) == tree.span(*node) && !document.text(*node).ends_with('}');
      if (kind == NodeKind::name || kind == NodeKind::options || is_implied) continue;
      const Inspector::Sight sight = inspector.value(*node, true);
      if (!sight || !sight.case_text.empty() || !sight.value.is(Value::Kind::game) ||
          is_canonical(calc, sight.value.form()))
        continue;
      const Game value = to_game(calc, sight.value);
      const NameScope scope = names_of(document);
      const Printed text = short_game_text(calc, value, longest_form, {context.style(), &scope});
      if (text.shortened) return;
      const NodeKind above = tree.kind(node[1]);
      const bool is_operand = above >= NodeKind::sum && above <= NodeKind::index && above != NodeKind::call;
      const bool starts_line = tree.tokens(tree.span(*node)).front().starts_line;
      const bool is_tight = above != NodeKind::sum && is_operand;
      const bool needs_group = is_tight || ((is_operand || starts_line) && text.needs_parentheses());
      action = {Action::Kind::canonical_form,
                "Replace by its canonical form, " + shorten(text.text, 40),
                {{tree.span(*node), needs_group ? "(" + text.text + ")" : text.text}},
                std::nullopt};
      return;
    }
  });
  return action;
}

}  // namespace

std::vector<Action> actions_at(const Context& context, Span selection) {
  selection = meant_selection(context.document().source(), selection);
  std::vector<Action> actions;
  for (const Diagnostic& diagnostic : context.check.report().diagnostics) {
    if (diagnostic.span.end < selection.begin || selection.end < diagnostic.span.begin) continue;
    for (const Fix& fix : diagnostic.fixes) {
      actions.push_back(
          {Action::Kind::fix, capitalised(fix.title), fix.edits, diagnostic, diagnostic.fixes.size() == 1});
    }
    if (diagnostic.code == Code::undecided)
      actions.push_back({Action::Kind::more_time, "Check with more time", {}, diagnostic});
  }
  if (context.workspace.settings().answers && subject_of_explanation(context.document(), selection) != no_node) {
    actions.push_back({Action::Kind::explain, "Explain this", {}, std::nullopt});
  }
  if (std::optional<Action> action = canonical_form(context, selection)) actions.push_back(*std::move(action));
  return actions;
}

std::optional<Edit> explanation_edit(const Context& context, Span selection, Budget::Seconds time) {
  const Document& document = context.document();
  selection = meant_selection(document.source(), selection);
  const NodeId subject = subject_of_explanation(document, selection);
  std::string text;
  if (subject == no_node) return std::nullopt;
  context.inspect(time, [&](Inspector& inspector) { text = explain(inspector, subject, context.style()).text; });
  if (text.empty()) return std::nullopt;
  return insertion_after(document, *document.statement_at(selection.begin), text);
}

}  // namespace cgt::ide
