#include "ide/explorer/opening.h"

#include <algorithm>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/arithmetic.h"
#include "eval/builtins/builtin.h"
#include "eval/call.h"
#include "eval/coerce.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "verdict/match.h"

namespace cgt::ide {
namespace {

constexpr Budget::Seconds time_to_find_game{0.5};

/// On one line, without comments, and in parentheses if a relation could not follow it.
std::string side_text(const Document& document, NodeId id) {
  std::string text;
  for (const Token& token : document.tree().tokens(document.tree().span(id))) {
    if ((token.spaced || token.starts_line) && !text.empty()) text += ' ';
    text += document.source().text(token.span);
  }
  const NodeKind kind = document.tree().kind(id);
  return kind >= NodeKind::sum || kind == NodeKind::declared ? text : "(" + text + ")";
}

Value playable_value(Inspector& inspector, NodeId id) {
  Calculator& calc = inspector.calculator();
  const Inspector::Sight sight = inspector.value(id, true);
  if (!sight) throw DomainError(sight.error ? sight.error->message : "this is not a game");
  // Nothing else could be meant by a set here.
  if (is_short_game(calc, sight.value) && !is_surely_game(sight.value))
    return Value::of_form(calc, to_form(calc, sight.value));
  if (!is_playable(calc, sight.value)) {
    throw DomainError(formatted("{} has no list of moves to play", describe(calc, sight.value)));
  }
  return sight.value;
}

/// The terms of a sum, in the order of the text, if each can be played.
std::vector<Value> written_terms(Inspector& inspector, NodeId id) {
  Calculator& calc = inspector.calculator();
  const Tree& tree = inspector.document().tree();
  const Value whole = playable_value(inspector, id);
  if (tree.kind(id) != NodeKind::sum) return {whole};
  std::vector<Value> terms;
  for (const NodeId term : tree.children(id)) {
    const Inspector::Sight sight = inspector.value(term);
    if (!sight || !is_playable(calc, sight.value)) return {whole};
    terms.push_back(tree[term].joint == Joint::minus ? negative(calc, sight.value) : sight.value);
  }
  return terms;
}

bool is_call_of(const Document& document, NodeId id, std::string_view builtin) {
  const Tree& tree = document.tree();
  if (tree.kind(id) != NodeKind::call || tree.children(id).size() != 2) return false;
  const Binding& binding = document.binding(tree.child(id));
  return binding.kind == Binding::Kind::builtin && builtins()[binding.index].name == builtin;
}

/// One game, or the two of a comparison, that a node stands for. `above` is its parent.
std::vector<NodeId> sides_at(const Document& document, NodeId id, NodeId above) {
  const Tree& tree = document.tree();
  if (is_call_of(document, id, "outcome")) return {tree.child(id, 1)};
  if (tree.kind(id) == NodeKind::chain) return sides_at(document, tree.child(id, 1), id);
  if (tree.kind(id) != NodeKind::relation) return {id};
  const std::span<const NodeId> parts = tree.children(above);
  const auto place = std::ranges::find(parts, id);
  for (const NodeId side : {place[-1], place[1]}) {
    if (is_call_of(document, side, "outcome")) return {tree.child(side, 1)};
  }
  if (tree.kind(place[1]) == NodeKind::hole) return {place[-1]};
  return {place[-1], place[1]};
}

/// The user's own text if it means the same after the statement, and otherwise the value written out.
std::optional<std::string> text_for(Inspector& inspector, OpeningReader& reader, std::span<const NodeId> sides,
                                    Style style) {
  Calculator& calc = inspector.calculator();
  const Document& document = inspector.document();
  std::vector<Value> terms;
  std::string own;
  for (const NodeId side : sides) {
    const Inspector::Sight sight = inspector.value(side, true);
    if (!sight || !is_playable(calc, sight.value) || (sides.size() == 2 && is_match_game(sight.value)))
      return std::nullopt;
    own += (terms.empty() ? "" : " = ") + side_text(document, side);
    terms.push_back(terms.empty() ? sight.value : negative(calc, sight.value));
  }
  const Table meant(calc, terms);
  for (const std::string& text : {own, sum_text(calc, document, terms, style)}) {
    const std::optional<Opening> opening = reader.read_if_valid(text);
    if (opening && (text != own || opening->table.sum().same_as(meant.sum()))) return text;
  }
  return std::nullopt;
}

}  // namespace

Opening OpeningReader::read(const std::string& text) {
  const auto surroundings = [&](std::string_view name) -> const Definition* {
    const auto found = std::ranges::find_if(definitions_, [&](const Definition* definition) {
      return definition->kind != Definition::Kind::theorem && definition->name() == name;
    });
    const Definition* definition = found != definitions_.end() ? *found : inspector_.document().exported(name);
    // One that uses a theorem's variables has no meaning outside its cases.
    return definition != nullptr && definition->captured == 0 ? definition : nullptr;
  };
  const Document& fragment = *fragments_.emplace_back(load_fragment(text, vocabulary(), surroundings));
  for (const Diagnostic& diagnostic : fragment.diagnostics()) {
    if (diagnostic.severity == Severity::error) throw DomainError(diagnostic.message);
  }
  const Tree& tree = fragment.tree();
  const NodeId last = fragment.statements().empty() ? no_node : fragment.statements().back().node;
  if (last == no_node || tree.kind(last) != NodeKind::claim || Item(tree, tree.child(last)).has_cases()) {
    throw DomainError("write one game, such as domineering(3, 3) + *, or compare two");
  }
  if (fragment.statements().back().broken) throw DomainError("it uses a definition that has an error");

  Inspector inspector(inspector_.interpreter(), fragment);
  Calculator& calc = inspector.calculator();
  const std::vector<NodeId> sides = sides_at(fragment, tree.child(last), last);
  std::vector<Value> terms = written_terms(inspector, sides[0]);
  if (sides.size() == 2) {
    for (const Value& term : written_terms(inspector, sides[1])) terms.push_back(negative(calc, term));
    if (std::ranges::any_of(terms, is_match_game)) {
      throw DomainError("only short games under normal play are compared by playing their difference");
    }
  }
  Opening opening{Table(calc, terms), {}};
  if (fragment.statements().size() == 1) {
    for (const NodeId side : sides) opening.sides.push_back(side_text(fragment, side));
  }
  return opening;
}

std::optional<Opening> OpeningReader::read_if_valid(const std::string& text) {
  try {
    return read(text);
  } catch (const DomainError&) {
    return std::nullopt;
  }
}

std::string sum_text(Calculator& calc, const Document& document, std::span<const Value> terms, Style style) {
  const NameScope scope = names_of(document);
  Glossary glossary(calc, {style, &scope});
  std::string text;
  for (const Value& term : terms) {
    const Printed printed = written_text(glossary, term);
    text += text.empty() ? printed.text : " + " + printed.operand(Precedence::ordinal_sum).text;
  }
  std::string definitions = glossary.take_definitions();
  for (std::size_t end = 0; (end = definitions.find('\n', end)) != std::string::npos;)
    definitions.replace(end, 1, "; ");
  return definitions + text;
}

std::optional<std::string> game_at(const Context& context, Span selection) {
  const Document& document = context.document();
  const Tree& tree = document.tree();
  selection = meant_selection(document.source(), selection);
  const BoundStatement* statement = document.statement_at(selection.begin);
  NodeId start = node_at(document, selection);
  if (statement == nullptr || start == no_node) return std::nullopt;
  if (selection.empty()) start = whole_literal(document, start);
  const std::vector<NodeId> path = tree.path_to(tree.span(start).begin);
  auto first = std::find(path.rbegin(), path.rend(), start);
  // A number among the arguments of a ruleset is not what is meant.
  const bool is_literal = tree.kind(start) == NodeKind::number && selection.empty();
  std::optional<std::string> text;
  context.inspect(time_to_find_game, [&](Inspector& inspector) {
    text.reset();
    OpeningReader reader(inspector, statement->span.end);
    for (auto node = first; node != path.rend() && *node != statement->node; ++node) {
      const bool is_argument = tree.kind(node[1]) == NodeKind::call || tree.kind(node[1]) == NodeKind::list;
      const std::optional<std::string> found =
          text_for(inspector, reader, sides_at(document, *node, node[1]), context.style());
      if (!found) continue;
      text = found;
      if (!is_literal || node != first || !is_argument) return;
    }
  });
  return text;
}

}  // namespace cgt::ide
