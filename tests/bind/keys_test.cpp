// Equal keys mean equal verdicts, so a key that misses a change would leave a false claim green.

#include "bind/fixture.h"

namespace cgt {
namespace {

class Keys : public BindTest {
 protected:
  enum class Key { kept, changed };

  Digest key_at(std::string_view marked) {
    const test::Markup code(marked);
    const auto document = load(code.text);
    EXPECT_THAT(document->diagnostics(), testing::IsEmpty()) << marked;
    return document->statement_at(code.cursor())->key;
  }

  /// What an edit does to the key of the statement at the cursor.
  void check(std::string_view before, std::string_view after, Key key) {
    EXPECT_EQ(key_at(before) == key_at(after), key == Key::kept) << before << "\n-- became --\n" << after;
  }
};

TEST_F(Keys, OutlastWhatDoesNotBearOnTheStatement) {
  check("‸{0|1} = 1/2", "# Half.\n\n‸{0 | 1}  =  1/2  # yes", Key::kept);
  check("let a = 1\nlet b = 2\n‸a = 1", "let b = 3\nlet a = 1\n‸a = 1\nlet a = 5", Key::kept);
}

TEST_F(Keys, ChangeWithTheStatement) {
  check("‸1 < 2", "‸1 <= 2", Key::changed);
  check("‸2*3 = 6", "‸2 * 3 = 6", Key::changed);
  check("‸n < 9 for n in 1..8", "‸n < 9 for n in 1..9", Key::changed);
  check("‸a < b for a in [1], b in [2]", "‸a < b for b in [1], a in [2]", Key::changed);
  check("‸{0 | 1} = 1/2 by simplicity", "‸{0 | 1} = 1/2 by domination", Key::changed);
}

TEST_F(Keys, ChangeWithWhatItUses) {
  check("let a = 1\nlet b = a\n‸b = 1", "let a = 2\nlet b = a\n‸b = 1", Key::changed);
  check("let f(n) = g(n)\nlet g(n) = 1\n‸f(0) = 1", "let f(n) = g(n)\nlet g(n) = 2\n‸f(0) = 1", Key::changed);
  check("‸left_stop(1) = 1", "let left_stop(G) = 0\n‸left_stop(1) = 1", Key::changed);
  check("theorem: n = n for n in 1..2\nproof\n  ‸n < 3\nqed", "theorem: n = n for n in 1..3\nproof\n  ‸n < 3\nqed",
        Key::changed);
}

TEST_F(Keys, ChangeWithAnImportOfAnImport) {
  constexpr std::string_view text = "import \"lib/outer.cgt\"\n‸b = 1";
  write("lib/outer.cgt", "import \"inner.cgt\"\nlet b = a");
  write("lib/inner.cgt", "let a = 1");
  const Digest before = key_at(text);
  write("lib/inner.cgt", "# One.\nlet a = 1");
  EXPECT_TRUE(key_at(text) == before);
  write("lib/inner.cgt", "let a = 2");
  EXPECT_FALSE(key_at(text) == before);
}

TEST_F(Keys, AStatementNeedsTheDefinitionsThatItUses) {
  EXPECT_THAT(load("let a = 1\nlet b = 2\nlet c = 3\nc > a")->statements().back().needs,
              testing::UnorderedElementsAre(0U, 2U));
}

}  // namespace
}  // namespace cgt
