#include "syntax/tree.h"

#include <algorithm>

namespace cgt {

TheoremParts Tree::theorem(NodeId id) const {
  TheoremParts parts;
  for (const NodeId part : children(id)) {
    (kind(part) == NodeKind::declared ? parts.name : kind(part) == NodeKind::proof ? parts.proof : parts.claim) = part;
  }
  parts.is_conjecture = nodes_[id].as<bool>();
  parts.has_empty_proof =
      parts.proof != no_node && nodes_[parts.proof].child_count == 1 && kind(child(parts.proof)) == NodeKind::qed;
  return parts;
}

NumberLiteral Tree::number(NodeId id) const {
  const std::string_view digits = string(id);
  const std::size_t point = std::min(digits.find('.'), digits.size());
  return {digits.substr(0, point), digits.substr(std::min(point + 1, digits.size())), nodes_[id].op};
}

std::span<const Token> Tree::tokens(Span span) const {
  const auto first_from = [&](std::uint32_t offset) {
    return std::partition_point(tokens_.data(), tokens_.data() + tokens_.size(),
                                [&](const Token& token) { return token.span.begin < offset; });
  };
  return {first_from(span.begin), first_from(span.end)};
}

std::vector<NodeId> Tree::path_to(std::uint32_t offset) const {
  const auto statement = std::partition_point(statements_.begin(), statements_.end(),
                                              [&](const Statement& each) { return span(each.root).end <= offset; });
  std::vector<NodeId> path;
  if (statement == statements_.end() || !span(statement->root).contains(offset)) return path;
  const auto leads_there = [&](NodeId id) {
    const auto holds_it = [&](NodeId part) { return span(part).contains(offset); };
    return holds_it(id) || (kind(id) == NodeKind::relation && std::ranges::any_of(children(id), holds_it));
  };
  for (path.push_back(statement->root);;) {
    const std::span<const NodeId> below = children(path.back());
    // A bound overlaps the `for` before it, and has more to show.
    const auto next = std::find_if(below.rbegin(), below.rend(), leads_there);
    if (next == below.rend()) return path;
    path.push_back(*next);
  }
}

std::string_view spelling_of(Relation relation) {
  constexpr std::string_view spellings[] = {"=",  "!=", "<",   "<=", ">",      ">=", "||",
                                            "<|", "|>", "===", "in", "not in", "?"};
  return spellings[static_cast<int>(relation)];
}

std::string_view spelling_of(Reason reason) {
  constexpr std::string_view spellings[] = {"definition",
                                            "domination",
                                            "reversibility",
                                            "simplicity",
                                            "translation",
                                            "mex",
                                            "induction",
                                            "gift_horse",
                                            "nim_sum",
                                            "",
                                            ""};
  return spellings[static_cast<int>(reason)];
}

std::string dump(const Tree& tree, NodeId id) {
  constexpr std::string_view kinds[] = {
      "let",      "function", "import",      "claim",       "theorem",     "play",        "broken",      "proof",
      "qed",      "line",     "moves",       "move",        "ellipsis",    "declared",    "ranged",      "for",
      "where",    "with",     "conditional", "implication", "equivalence", "disjunction", "conjunction", "negation",
      "chain",    "relation", "cited",       "reason",      "hole",        "range",       "sum",         "ordinal",
      "suffixed", "product",  "sign",        "plus_minus",  "power",       "call",        "index",       "name",
      "number",   "fraction", "string",      "truth",       "nimber",      "arrows",      "tiny",        "group",
      "list",     "set",      "braces",      "options",     "progression"};
  static_assert(std::size(kinds) == static_cast<std::size_t>(NodeKind::progression) + 1);
  constexpr std::string_view joints[] = {"", "+", "-", ":", "⊕", "*", "/", "div ", "mod "};

  const SyntaxNode& node = tree[id];
  std::string text(joints[static_cast<int>(node.joint)]);
  if (node.kind == NodeKind::number) {
    if (const auto small = tree.small_number(id)) return text + std::to_string(*small);
    return text.append(tree.string(id)).append(node.op == 2 ? "_2" : "");
  }
  if (node.kind == NodeKind::name || node.kind == NodeKind::declared) return text.append(tree.name(id));
  if (node.kind == NodeKind::string) return text.append("\"").append(tree.string(id)).append("\"");
  text += '(';
  text += node.kind == NodeKind::relation ? spelling_of(node.as<Relation>()) : kinds[static_cast<int>(node.kind)];
  if (node.kind == NodeKind::reason) {
    text.append(" ").append(node.as<Reason>() == Reason::theorem ? tree.name(id) : spelling_of(node.as<Reason>()));
  } else if (node.op != 0 && node.kind != NodeKind::relation) {
    text.append(".").append(std::to_string(node.op));
  }
  for (const NodeId child : tree.children(id)) text.append(" ").append(dump(tree, child));
  return text + ')';
}

}  // namespace cgt
