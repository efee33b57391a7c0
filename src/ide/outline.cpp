#include "ide/outline.h"

#include <algorithm>

#include "explain/quotation.h"
#include "ide/vocabulary.h"

namespace cgt::ide {

std::vector<OutlineItem> outline(const Document& document) {
  const Tree& tree = document.tree();
  std::vector<OutlineItem> items;
  for (const BoundStatement& statement : document.statements()) {
    if (const Definition* definition = statement.definition) {
      const bool is_function = definition->kind == Definition::Kind::function;
      const std::string detail = is_function                   ? signature_of(*definition)
                                 : definition->body != no_node ? quotation(document, tree.span(definition->body))
                                                               : "";
      (statement.is_step ? items.back().children : items)
          .push_back({std::string(definition->name()),
                      detail,
                      definition->kind,
                      statement.span,
                      tree.span(definition->declared),
                      {}});
    } else if (statement.theorem != no_node && !statement.is_step) {
      const NodeId name = tree.theorem(statement.theorem).name;
      const Span title = name != no_node ? tree.span(name) : tree.tokens(statement.span).front().span;
      items.push_back({std::string(document.source().text(title)),
                       quotation(document, tree.span(statement.node)),
                       Definition::Kind::theorem,
                       tree.span(statement.theorem),
                       title,
                       {}});
    }
  }
  return items;
}

std::vector<Fold> folds(const Document& document) {
  const Tree& tree = document.tree();
  const Source& source = document.source();
  std::vector<Fold> all;
  const auto add = [&](Span span) { all.push_back({source.line_of(span.begin), source.line_of(span.end), false}); };
  for (const BoundStatement& statement : document.statements()) {
    const bool is_theorem = statement.theorem != no_node && !statement.is_step;
    add(is_theorem ? tree.span(statement.theorem) : statement.span);
    const NodeId proof = is_theorem ? tree.theorem(statement.theorem).proof : no_node;
    if (proof != no_node) add(tree.span(proof));
  }
  for (const Span comment : tree.comments()) {
    const std::uint32_t line = source.line_of(comment.begin);
    if (!tree.tokens(source.line(line)).empty()) continue;
    if (!all.empty() && all.back().is_comment && all.back().last_line + 1 == line) {
      all.back().last_line = line;
    } else {
      all.push_back({line, line, true});
    }
  }
  std::erase_if(all, [](const Fold& fold) { return fold.first_line == fold.last_line; });
  std::stable_sort(all.begin(), all.end(), [](const Fold& a, const Fold& b) { return a.first_line < b.first_line; });
  return all;
}

std::vector<Colour> colours(const Document& document) {
  using Kind = Colour::Kind;
  const Tree& tree = document.tree();
  std::vector<Colour> all;
  for (NodeId id = 0; id < tree.size(); ++id) {
    const NodeKind kind = tree.kind(id);
    if (kind != NodeKind::name && kind != NodeKind::declared && kind != NodeKind::reason) continue;
    const Binding::Kind binding = document.binding(id).kind;
    Colour colour{tree.span(id), Kind::variable, kind == NodeKind::declared, binding == Binding::Kind::builtin};
    if (const Definition* definition = document.definition(id)) {
      constexpr Kind kinds[] = {Kind::variable, Kind::function, Kind::theorem};
      colour.kind = kinds[static_cast<int>(definition->kind)];
    } else if (kind == NodeKind::reason) {
      colour.kind = tree[id].as<Reason>() == Reason::text ? Kind::string : Kind::keyword;
    } else if (binding != Binding::Kind::none) {
      colour.kind = binding == Binding::Kind::variable ? Kind::parameter
                    : colour.is_builtin                ? Kind::function
                                                       : Kind::outcome;
    }
    all.push_back(colour);
  }
  for (const Token& token : tree.tokens()) {
    const TokenKind kind = token.kind;
    if (document.source().text(token.span).find_first_of("\r\n") != std::string_view::npos) continue;
    if (is_keyword(kind)) all.push_back({token.span, Kind::keyword});
    if (is_numeral(kind) || is_glyph(kind)) all.push_back({token.span, Kind::number});
    if (is_operator(kind) || kind == TokenKind::bar) all.push_back({token.span, Kind::sign});
    if (kind == TokenKind::string) all.push_back({token.span, Kind::string});
  }
  for (const Span comment : tree.comments()) all.push_back({comment, Kind::comment});
  std::stable_sort(all.begin(), all.end(),
                   [](const Colour& a, const Colour& b) { return a.span.begin < b.span.begin; });
  all.erase(std::unique(all.begin(), all.end(), [](const Colour& a, const Colour& b) { return a.span == b.span; }),
            all.end());
  return all;
}

}  // namespace cgt::ide
