// The examples in the tables of grammar/roles.h.

#include "grammar/roles.h"

#include <gtest/gtest.h>

#include "syntax/parse.h"

namespace cgt {
namespace {

std::string shape_of(const Tree& tree, NodeId id) {
  if (tree.kind(id) == NodeKind::group) return shape_of(tree, tree.child(id));
  if (tree[id].child_count == 0) return dump(tree, id).substr(tree[id].joint == Joint::none ? 0 : 1);
  std::string shape = "(" + std::to_string(static_cast<int>(tree.kind(id))) + "." + std::to_string(tree[id].op);
  for (const NodeId child : tree.children(id)) {
    shape += " " + std::to_string(static_cast<int>(tree[child].joint)) + shape_of(tree, child);
  }
  return shape + ")";
}

/// The tree without its parentheses, or else the first diagnostic's code.
std::string shape_of(std::string_view text) {
  const Parsed parsed = parse(Source("a.cgt", std::string(text)));
  if (!parsed.diagnostics.empty()) return std::string(name_of(parsed.diagnostics[0].code));
  return shape_of(parsed.tree, parsed.tree.statements()[0].root);
}

void expect_examples(const auto& rows) {
  for (const auto& row : rows) {
    const std::string expected = row.meaning.empty() ? "ambiguous-notation" : shape_of(row.meaning);
    EXPECT_EQ(shape_of(row.example), expected) << row.example;
    EXPECT_NE(expected, "syntax") << row.meaning;
  }
}

TEST(Roles, EachExampleMeansWhatItsRowSays) {
  expect_examples(grammar::roles::asterisk);
  expect_examples(grammar::roles::circumflex);
  expect_examples(grammar::roles::attachments);
}

}  // namespace
}  // namespace cgt
