#include "ide/generalisation.h"

#include <algorithm>

#include "base/format.h"
#include "eval/call.h"
#include "verdict/for_all/place.h"
#include "verdict/inspector.h"
#include "verdict/statements/statement.h"

namespace cgt::ide {
namespace {

constexpr Budget::Seconds time_for_a_proof{2.5};

bool mentions_a_variable(const Document& document, NodeId id) {
  return document.variable(id) != nullptr || std::ranges::any_of(document.tree().children(id), [&](NodeId child) {
           return mentions_a_variable(document, child);
         });
}

/// "integers m >= 1" for `m in 1..50`. Empty for a clause that has no last case to drop.
std::string kind_and_names(const Document& document, NodeId clause) {
  const Tree& tree = document.tree();
  if (tree.kind(clause) != NodeKind::for_clause) return "";
  const std::span<const NodeId> parts = tree.children(clause);
  const std::string_view names = document.source().text(join(tree.span(parts[0]), tree.span(parts.end()[-2])));
  const NodeId source = ungrouped(tree, parts.back());
  if (role_of(document, source) == Builtin::Role::day) return formatted("games {}", names);
  if (tree.kind(source) != NodeKind::range || mentions_a_variable(document, tree.child(source, 1))) return "";
  // A range that starts below zero was meant as a sample of both signs.
  const NodeId first = tree.child(source, 0);
  const bool is_two_sided = tree.kind(first) == NodeKind::sign && !mentions_a_variable(document, first);
  return is_two_sided ? formatted("integers {}", names) : formatted("integers {} >= {}", names, document.text(first));
}

std::optional<Edit> generalisation(const Place& place) {
  const Document& document = *place.document;
  const std::vector<NodeId> clauses = place.clauses();
  std::vector<std::string> kinds;
  kinds.reserve(clauses.size());
  for (const NodeId clause : clauses) kinds.push_back(kind_and_names(document, clause));
  if (std::ranges::all_of(kinds, &std::string::empty)) return std::nullopt;

  Edit edit{{document.tree().span(clauses.front()).begin, document.tree().span(clauses.front()).begin}, ""};
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    const Span span = document.tree().span(clauses[i]);
    const bool has_for = document.tree().tokens(span).front().kind == TokenKind::kw_for;
    const bool follows_comma = document.tree().kind(clauses[i]) == NodeKind::for_clause && !has_for;
    const bool changes_style = follows_comma && kinds[i].empty() != kinds[i - 1].empty();
    edit.text += changes_style ? " " : document.source().text({edit.span.end, span.begin});
    if (kinds[i].empty()) {
      edit.text.append(changes_style ? "for " : "").append(document.text(clauses[i]));
    } else {
      edit.text.append(has_for || changes_style ? "for all " : "").append(kinds[i]);
    }
    edit.span.end = span.end;
  }
  return edit;
}

}  // namespace

std::optional<Edit> proved_generalisation(const Context& context, std::uint32_t offset) {
  const Document& document = context.document();
  const Place place{&document, document.statement_at(offset)};
  if (place.statement == nullptr || place.statement->is_step || !place.asserts() || place.is_for_all()) return {};
  const auto index = static_cast<std::size_t>(place.statement - document.statements().data());
  std::optional<Edit> edit = generalisation(place);
  if (!edit || context.check.report().statements[index].status != Status::held) return std::nullopt;

  std::string text(document.source().text());
  text.replace(edit->span.begin, edit->span.size(), edit->text);
  const auto general =
      context.workspace.load(std::make_shared<Source>(document.source().path(), std::move(text)), nullptr, &document);
  bool is_proved = false;
  context.inspect(time_for_a_proof, [&](Inspector& inspector) {
    is_proved = general->statements().size() == document.statements().size() &&
                is_proved_throughout(inspector.calculator(), *general, general->statements()[index],
                                     context.workspace.settings());
  });
  return is_proved ? edit : std::nullopt;
}

}  // namespace cgt::ide
