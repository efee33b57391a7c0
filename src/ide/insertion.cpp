#include "ide/insertion.h"

#include <algorithm>

namespace cgt::ide {
namespace {

/// The end of the last line that the statement shares with others.
std::uint32_t place_after(const Document& document, const BoundStatement& statement) {
  const Source& source = document.source();
  const Tree& tree = document.tree();
  const bool is_theorem = statement.theorem != no_node && !statement.is_step;
  std::uint32_t end = is_theorem ? tree.span(statement.theorem).end : statement.span.end;
  const std::span<const Token> rest = tree.tokens({end, source.line(source.line_of(end)).end});
  if (std::any_of(rest.begin(), rest.end(), [](const Token& token) { return token.kind == TokenKind::semicolon; }))
    return end;
  const auto block =
      std::find_if(tree.blocks().begin(), tree.blocks().end(), [&](Span each) { return end <= each.end; });
  return std::min(source.line(source.line_of(end)).end, block->end);
}

}  // namespace

Edit insertion_after(const Document& document, const BoundStatement& statement, const std::string& text) {
  const Source& source = document.source();
  const std::string_view first_line = source.text(source.line(source.line_of(statement.span.begin)));
  const std::string_view margin = first_line.substr(0, first_line.find_first_not_of(" \t>"));
  const std::uint32_t place = place_after(document, statement);
  std::string inserted;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = text.find('\n', at);
    const bool is_needed = end > at || margin.find('>') != std::string_view::npos;
    inserted.append("\n").append(is_needed ? margin : "").append(text, at, end - at);
  }
  if (place < source.line(source.line_of(place)).end) inserted.append("\n").append(margin);
  return Edit{{place, place}, std::move(inserted)};
}

}  // namespace cgt::ide
