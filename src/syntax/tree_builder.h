#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "syntax/lexer.h"
#include "syntax/tree.h"

namespace cgt {

/// The one way to write a Tree.
class TreeBuilder {
 public:
  struct Mark {
    std::size_t nodes = 0;
    std::size_t children = 0;
  };

  TreeBuilder(Tree& tree, Lexed lexed, std::vector<Span> blocks, bool has_taken_words);

  const Tree& tree() const { return tree_; }
  std::span<Token> tokens() { return tree_.tokens_; }
  SyntaxNode& operator[](NodeId id) { return tree_.nodes_[id]; }

  NodeId add(NodeKind kind, Span span, std::span<const NodeId> children = {}, std::uint8_t op = 0);
  /// A node that has a symbol. `written` must outlive the builder.
  NodeId add_name(NodeKind kind, Span span, std::string_view written, std::uint8_t op = 0);
  /// Of a name in its normal form.
  Symbol symbol_for(std::string name);
  /// ASCII digits, with or without a point, in base 2 or 10.
  NodeId add_number(Span span, std::string_view digits, unsigned base = 10);
  NodeId add_string(Span span, std::string_view text);
  void add_statement(Statement statement) { tree_.statements_.push_back(statement); }

  Mark mark() const { return {tree_.nodes_.size(), tree_.children_.size()}; }
  /// Forgets the nodes that were added since.
  void rewind(Mark mark);

 private:
  Span pooled(std::string_view text);
  NodeId add_literal(NodeKind kind, Span span, std::string_view text, std::uint8_t op);

  Tree& tree_;
  std::unordered_map<std::string_view, Symbol> by_spelling_;
  std::unordered_map<std::string, Symbol> by_name_;
};

}  // namespace cgt
