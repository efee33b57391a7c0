#include "syntax/tree_builder.h"

#include <utility>

#include "syntax/names.h"

namespace cgt {

TreeBuilder::TreeBuilder(Tree& tree, Lexed lexed, std::vector<Span> blocks, bool has_taken_words) : tree_(tree) {
  tree.has_taken_words_ = has_taken_words;
  tree.tokens_ = std::move(lexed.tokens);
  tree.comments_ = std::move(lexed.comments);
  tree.blocks_ = std::move(blocks);
  tree.nodes_.reserve(tree.tokens_.size() + tree.tokens_.size() / 4);
  tree.children_.reserve(tree.tokens_.size());
}

NodeId TreeBuilder::add(NodeKind kind, Span span, std::span<const NodeId> children, std::uint8_t op) {
  SyntaxNode& node = tree_.nodes_.emplace_back();
  node.kind = kind;
  node.op = op;
  node.span = span;
  node.data = static_cast<std::uint32_t>(tree_.children_.size());
  node.child_count = static_cast<std::uint32_t>(children.size());
  for (const NodeId child : children) tree_.children_.push_back(child);
  return static_cast<NodeId>(tree_.nodes_.size() - 1);
}

NodeId TreeBuilder::add_name(NodeKind kind, Span span, std::string_view written, std::uint8_t op) {
  const auto [spelling, is_new] = by_spelling_.try_emplace(written);
  if (is_new) spelling->second = symbol_for(normal_name(written));
  const NodeId id = add(kind, span, {}, op);
  tree_.nodes_[id].data = spelling->second;
  return id;
}

Symbol TreeBuilder::symbol_for(std::string name) {
  const auto [entry, is_new] = by_name_.try_emplace(std::move(name), static_cast<Symbol>(by_name_.size()));
  if (is_new) tree_.symbols_.push_back(pooled(entry->first));
  return entry->second;
}

NodeId TreeBuilder::add_number(Span span, std::string_view digits, unsigned base) {
  if (base != 10 || digits.size() > 9 || digits.find('.') != std::string_view::npos) {
    const std::string whole = digits.starts_with('.') ? "0" : "";
    return add_literal(NodeKind::number, span, whole + std::string(digits), static_cast<std::uint8_t>(base));
  }
  std::uint32_t value = 0;
  for (const char digit : digits) value = value * 10 + static_cast<std::uint32_t>(digit - '0');
  const NodeId id = add(NodeKind::number, span);
  tree_.nodes_[id].data = value;
  return id;
}

NodeId TreeBuilder::add_string(Span span, std::string_view text) {
  return add_literal(NodeKind::string, span, composed(text), 0);
}

void TreeBuilder::rewind(Mark mark) {
  tree_.nodes_.resize(mark.nodes);
  tree_.children_.resize(mark.children);
}

Span TreeBuilder::pooled(std::string_view text) {
  const auto begin = static_cast<std::uint32_t>(tree_.pool_.size());
  tree_.pool_ += text;
  return {begin, static_cast<std::uint32_t>(tree_.pool_.size())};
}

NodeId TreeBuilder::add_literal(NodeKind kind, Span span, std::string_view text, std::uint8_t op) {
  const NodeId id = add(kind, span, {}, op);
  tree_.nodes_[id].data = static_cast<std::uint32_t>(tree_.literals_.size());
  tree_.literals_.push_back(pooled(text));
  return id;
}

}  // namespace cgt
