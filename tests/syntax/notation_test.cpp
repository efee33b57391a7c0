// Quantifiers, local definitions, loopy games, congruences and reasons: their trees, and their words as plain names.

#include <gmock/gmock.h>

#include "base/file_system.h"
#include "bind/bind.h"
#include "syntax/parse.h"

namespace cgt {
namespace {

/// The last statement once its names are resolved, or else the first diagnostic.
std::string last_tree(const std::string& text) {
  static const Vocabulary words({{"naturals"},
                                 {"integers"},
                                 {"numbers"},
                                 {"games"},
                                 {"impartial_games"},
                                 {"floor"},
                                 {"ceil"},
                                 {"is_subset"},
                                 {"is_congruent"},
                                 {"sides"},
                                 {"over"},
                                 {"omega"},
                                 {"left"}});
  const auto document = load_document(std::make_shared<const Source>("a.cgt", text), FileSystem(), words);
  if (!document->diagnostics().empty()) return std::string(name_of(document->diagnostics()[0].code));
  const Tree& tree = document->tree();
  const NodeId root = tree.statements().back().root;
  return dump(tree, tree.kind(root) == NodeKind::claim ? tree.child(root) : root);
}

using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

void expect_trees(Pairs pairs) {
  for (const auto& [text, tree] : pairs) EXPECT_EQ(last_tree(text), tree) << text;
}

void expect_alike(Pairs pairs) {
  for (const auto& [text, plain] : pairs) {
    EXPECT_EQ(last_tree(text), last_tree(plain)) << text;
    EXPECT_THAT(last_tree(text), testing::StartsWith("(")) << text;
  }
}

TEST(ForAll, IsARangeAndItsBounds) {
  expect_trees({
      {"0 for all games G, H", "(ranged 0 (for G H games))"},
      {"0 for all integers a, b >= 1",
       "(ranged 0 (for a b integers) (where.1 (chain a (>=) 1)) (where.1 (chain b (>=) 1)))"},
      {"0 for all numbers x > y >= 0", "(ranged 0 (for x y numbers) (where.1 (chain x (>) y (>=) 0)))"},
      {"0 for all integers n, numbers -1 < x < n",
       "(ranged 0 (for n integers) (for x numbers) (where.1 (chain (sign.1 1) (<) x (<) n)))"},
      {"let y = 1; 0 for all numbers x > y", "(ranged 0 (for x numbers) (where.1 (chain x (>) y)))"},
      {"let x = 1; 0 for all numbers x > y", "(ranged 0 (for x y numbers) (where.1 (chain x (>) y)))"},
      {"0 for every positive integer n", "(ranged 0 (for n integers) (where.1 (chain n (>) 0)))"},
      {"0 for all m >= 0", "ambiguous-notation"},
      {"0 for all integers 0 <= a, b <= 5", "ambiguous-notation"},
      {"0 for all primes p", "syntax"},
      {"0 for all integers 1 < 2", "syntax"},
  });
  expect_alike({
      {"0 for all n in naturals", "0 for n in naturals"},
      {"0 ∀ n ∈ ℕ", "0 \\forall n \\in \\mathbb{N}"},
      {"0 for all impartial games G", "0 for G in impartial_games"},
      {"0 for all games G, A in left(G)", "0 for G in games, A in left(G)"},
      {"0 for all integers m >= 0, n >= 1", "0 for all integers m >= 0,\n integers n >= 1"},
  });
}

TEST(With, DefinesInOrder) {
  expect_trees({
      {"let f(n) = j with k = n, j = k", "(function f n (ranged j (with k n) (with j k)))"},
      {"a = 1 for n in [] with a = n where a", "(ranged (chain a (=) 1) (for n (list)) (with a n) (where a))"},
      {"k with k = k", "undefined-name"},
  });
  expect_alike({{"let x = j\n with k = 1,\n j := k", "let x = j with\n k = 1, j = k"}});
}

TEST(Signs, StandForBuiltIns) {
  expect_trees({
      {"2⌊1⌋ + \\lceil 2 \\rceil", "(sum (product 2 *(call floor 1)) +(call ceil 2))"},
      {"1 ⊆ 2 ⊇ 3", "(conjunction (call is_subset 1 2) (call is_subset 3 2))"},
      {"1 ≡ 2 ≢ 3 (mod 4)", "(conjunction (call is_congruent 1 2 4) (negation (call is_congruent 2 3 4)))"},
      {"1 \\equiv 2 \\pmod{4} by mex", "(cited (call is_congruent 1 2 (group 4)) (reason mex))"},
      {"1 ≡ 2 mod 4", "(chain 1 (===) (product 2 mod 4))"},
      {"1 < 2 (mod 4)", "syntax"},
      {"1 + 2 \\& -3", "(call sides (sum 1 +2) (sign.1 3))"},
      {"0 &= 1 & 0", "(chain 0 (=) (call sides 1 0))"},
      {"1 & -1", "(sum 1 -1)"},
      {"5over", "ambiguous-notation"},
      {"let over = 2; 5over", "(product 5 *over)"},
      {"{0, 1, ... | 2, ..., 5, 7}", "(braces (options (progression.1 0 1)) (options (progression 2 5) 7))"},
      {"[..., 1]", "syntax"},
  });
}

TEST(Signs, SharingWithinSharingIsRefused) { EXPECT_EQ(last_tree("1 ⊆ (1 ⊆ 2 ⊆ 3) ⊆ 3"), "limit"); }

TEST(Loopy, NeighboursSeeEachOther) {
  expect_trees({
      {"let loopy a = b; let loopy b = a", "(let.1 b a)"},
      {"let loopy a = b; 1; let loopy b = a", "undefined-name"},
      {"let loopy a = b; let loopy a = 1; let loopy b = a", "undefined-name"},
  });
}

TEST(Reasons, AreReadAsPeopleSayThem) {
  expect_trees({
      {"1 = 2 by the simplicity rule", "(chain 1 (= (reason simplicity)) 2)"},
      {"1 = 2 by the gift-horse principle and nim sum = 3",
       "(chain 1 (= (reason gift_horse) +(reason nim_sum)) 2 (=) 3)"},
      {"lemma a: true; 1 = 2 by mex and lemma a", "(chain 1 (= (reason mex) +(reason a)) 2)"},
      {"let mex = true; 1 = 2 by domination and mex", "(conjunction (chain 1 (= (reason domination)) 2) mex)"},
      {"1 = 2 by mex and x = 1 for x in []",
       "(ranged (conjunction (chain 1 (= (reason mex)) 2) (chain x (=) 1)) (for x (list)))"},
      {"lemma simplicity_rule: true; 1 = 2 by the simplicity rule", "(chain 1 (= (reason simplicity_rule)) 2)"},
  });
}

TEST(Words, NoneIsReserved) {
  for (const std::string word : {"with", "loopy", "all", "every", "integers", "positive", "the", "ℕ"}) {
    const auto with_word = [&](std::string text) {
      for (std::size_t place = 0; (place = text.find('@')) != std::string::npos;) text.replace(place, 1, word);
      return text;
    };
    EXPECT_EQ(last_tree(with_word("let @ = 1\n@\n@ = 2@ for @, b in [@], @ in @")),
              with_word("(ranged (chain @ (=) (product 2 *@)) (for @ b (list @)) (for @ @))"));
  }
}

}  // namespace
}  // namespace cgt
