#include "explain/wording.h"

#include <algorithm>

#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/quotation.h"
#include "verdict/logic.h"

namespace cgt {
namespace {

constexpr std::size_t value_length = 160;
constexpr std::size_t longest_source = 100'000;

/// The names of the latest document. One scan serves all its findings.
struct LatestScope {
  std::weak_ptr<const Document> document;
  std::shared_ptr<const NameScope> scope;
};

}  // namespace

Wording::Wording(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
                 const Settings& settings)
    : interpreter(interpreter),
      calc(interpreter.calculator()),
      document(document),
      tree(document.tree()),
      statement(statement),
      settings(settings),
      frame(document, statement.frame_size),
      extras(calc) {}

std::optional<Printed> Wording::value_text(const Value& shown) {
  return extras.attempt([&] { return short_value_text(calc, shown, value_length, settings.style); });
}

std::string Wording::quote(NodeId id) const { return quotation(document, tree.span(id)); }

bool Wording::is_literal(NodeId id, const Value& worth) {
  const NodeId unsigned_part = tree.kind(id) == NodeKind::sign ? tree.child(id) : id;
  const std::span<const NodeId> parts = tree.children(unsigned_part);
  const auto is_digits = [&](NodeId part) { return tree.kind(ungrouped(tree, part)) == NodeKind::number; };
  if (tree.kind(id) == NodeKind::hole) return true;
  if (tree.kind(unsigned_part) == NodeKind::fraction && std::all_of(parts.begin(), parts.end(), is_digits)) return true;
  const std::string written = without_blanks(quote(id));
  const auto is_written_in = [&](Style style) {
    const std::string text = without_blanks(short_value_text(calc, worth, 100, style).text);
    return written == text || written == "+" + text;
  };
  constexpr Style styles[] = {Style::ascii, Style::unicode, Style::latex};
  return extras.attempt([&] { return std::ranges::any_of(styles, is_written_in); }).value_or(false);
}

std::string Wording::worth_of(NodeId id, const Value& worth) {
  const std::optional<Printed> text = value_text(worth);
  return !text || is_literal(id, worth) ? "" : formatted("{} is {}", quote(id), text->text);
}

std::optional<std::string> Wording::source_for(const Value& written, NodeId place, bool as_given) {
  const std::optional<Printed> found = extras.attempt([&] {
    return (as_given ? short_written_text : short_value_text)(calc, written, longest_source, settings.style);
  });
  if (!found || found->shortened) return std::nullopt;
  const auto is_hidden = [&](const Mention& mention) {
    const auto hides = [&](const Definition* definition) { return definition->name() == mention.name; };
    return mention.is_builtin ? std::ranges::any_of(document.exports(), hides) : scope().hides(mention);
  };
  if (std::ranges::any_of(found->names, is_hidden)) return std::nullopt;
  const Span span = tree.span(place);
  // A line that starts with a sign could be taken to go on from the one above.
  const Source& source = document.source();
  const bool is_indented = span.begin == statement.span.begin && tree.tokens(span).front().starts_line &&
                           source.line(source.line_of(span.begin)).begin < span.begin;
  return is_indented && found->has_sign ? "(" + found->text + ")" : found->text;
}

const NameScope& Wording::scope() const {
  LatestScope& latest = calc.slot<LatestScope>();
  if (!scope_ && latest.document.lock().get() != &document) {
    latest = {document.weak_from_this(), std::make_shared<const NameScope>(names_of(document))};
  }
  return scope_ ? *scope_ : *(scope_ = latest.scope);
}

std::string Wording::source_for(Relation relation, NodeId place) const {
  const std::span<const Token> from_here = tree.tokens({tree.span(place).begin, statement.span.end});
  return formatted("{}{}{}", from_here[0].spaced ? "" : " ", sign_of(relation, settings.style),
                   from_here[1].spaced ? "" : " ");
}

bool Wording::is_fixable(NodeId chain) const {
  if (is_ranged(document, chain)) return false;
  if (tree.kind(statement.node) != NodeKind::play) return true;
  return std::ranges::any_of(tree.children(statement.node).subspan(1), [&](NodeId line) {
    return tree.span(line).contains(tree.span(chain)) && tree.span(line).end == tree.span(chain).end;
  });
}

}  // namespace cgt
