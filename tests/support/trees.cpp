#include "support/trees.h"

namespace cgt::test {

std::string everything_in(const Parsed& parsed) {
  const Tree& tree = parsed.tree;
  std::string text;
  const auto add = [&](Span span, int detail) {
    text.append(reinterpret_cast<const char*>(&span), sizeof span) += static_cast<char>(detail);
  };
  for (const Statement& statement : tree.statements()) text += dump(tree, statement.root) + "\n";
  for (const Diagnostic& diagnostic : parsed.diagnostics) add(diagnostic.span, 0), text += diagnostic.message;
  for (NodeId id = 0; id < tree.size(); ++id) add(tree.span(id), static_cast<int>(tree[id].convention));
  for (const Token& token : tree.tokens())
    add(token.span, static_cast<int>(token.kind) * 2 + (token.starts_line ? 1 : 0));
  for (const Span comment : tree.comments()) add(comment, 0);
  return text;
}

}  // namespace cgt::test
