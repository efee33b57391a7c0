#include <gmock/gmock.h>

#include <filesystem>
#include <random>

#include "base/file_system.h"
#include "base/format.h"
#include "support/paths.h"
#include "support/trees.h"
#include "syntax/format.h"
#include "syntax/reparse.h"

namespace cgt {
namespace {

using testing::ElementsAre;

/// The statements as S-expressions, each claim without its wrapper.
std::string read(const std::string& text, const std::string& path = "a.cgt") {
  const Parsed parsed = parse(Source(path, text));
  std::string result;
  for (const Statement& statement : parsed.tree.statements()) {
    const bool is_claim = parsed.tree.kind(statement.root) == NodeKind::claim;
    result +=
        (result.empty() ? "" : "; ") + dump(parsed.tree, is_claim ? parsed.tree.child(statement.root) : statement.root);
  }
  return result;
}

std::vector<std::string> faults(const std::string& text) {
  const Source source("a.cgt", text);
  std::vector<std::string> found;
  for (const Diagnostic& diagnostic : parse(source).diagnostics) {
    found.push_back(formatted("{}:{}", source.line_of(diagnostic.span.begin) + 1, name_of(diagnostic.code)));
  }
  return found;
}

std::string repeated(const std::string& text, int count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

TEST(Grammar, BlanksTellStarsAndCaretsApart) {
  EXPECT_EQ(read("2*3"), "(suffixed 2 (nimber 3))");
  EXPECT_EQ(read("2 * 3"), "(product 2 *3)");
  EXPECT_EQ(read("-1/2^*"), "(suffixed (product (sign.1 1) /2) (arrows) (nimber))");
  EXPECT_EQ(read("1/2^-n"), "(product 1 /(power 2 (sign.1 n)))");
  EXPECT_EQ(read("1^ - 1"), "(sum (suffixed 1 (arrows)) -1)");
  EXPECT_EQ(read("^<1 and 2>1"), "(conjunction (chain (arrows) (<) 1) (chain 2 (>) 1))");
  EXPECT_EQ(read("^<2>>0"), "(chain (arrows.2 2) (>) 0)");
}

TEST(Grammar, SpellingsAgree) {
  const std::pair<std::string, std::string> pairs[] = {
      {"−↑↑", "-^^"},
      {"-\\uparrow \\uparrow", "-^^"},
      {"𝐺₁′ ≠ γ", "G_1' != \\gamma"},
      {"x =\u0338 e\u0301", "x != é"},
      {"\\{3 \\big| 2 \\big|\\big| 1\\}", "{{3|2}|1}"},
      {"2⁻³", "2^-3"},
      {"1¹⁄₂", "1 1/2"},
      {"\\frac ab", "\\frac a b"},
      {"f(n) := n", "let f(n) = n"},
      {"x ∈ S for x ∈ T", "x in S for x in T"},
  };
  for (const auto& [fancy, plain] : pairs) {
    EXPECT_EQ(read(fancy), read(plain));
    EXPECT_THAT(faults(fancy), ElementsAre()) << fancy;
  }
}

TEST(Grammar, TheWordsOfProofsAreAlsoNames) {
  EXPECT_EQ(read("play - 1"), "(sum play -1)");
  EXPECT_EQ(read("play -1 < 0"), "(play (claim (chain (sign.1 1) (<) 0)))");
  EXPECT_EQ(read("proof + qed"), "(sum proof +qed)");
  EXPECT_EQ(read("lemma: true\nproof: true; qed."), "(theorem (claim (truth.1)) (proof (claim (truth.1)) (qed)))");
}

TEST(Grammar, EachFixOfAnAmbiguityIsUnambiguous) {
  for (const std::string text :
       {"3*2^n",          "x*2",  "2*-1", "2 *3",     "2**3",      "2 * ^*",  "*2^k",
        "1/2p",           "2^3*", "G+-H", "2tiny(2)", "2*3*4",     "2*3/4",   "2*^",
        "1^-1",           "2 ^3", "2^2p", "{3|2|1}",  "2\\frac54", "1 * - 1", "a implies b iff c",
        "1 = 1\n  -1 < 0"}) {
    const Source source("a.cgt", text);
    const std::vector<Diagnostic> found = parse(source).diagnostics;
    ASSERT_EQ(found.size(), 1U) << text;
    EXPECT_EQ(found[0].code, Code::ambiguous_notation) << text;
    EXPECT_EQ(found[0].fixes.size(), 2U) << text;
    for (const Fix& fix : found[0].fixes) EXPECT_THAT(faults(source.edited(fix.edits)), ElementsAre()) << fix.title;
  }
}

TEST(Recovery, AnUnclosedBracketCostsOneStatement) {
  EXPECT_EQ(read("f({0 |\n  1,\n= 2\n3"), "(broken.1); 3");
  EXPECT_THAT(faults("{0 | 1\n1 = 1\n2}"), ElementsAre("1:syntax", "3:syntax"));
  EXPECT_THAT(faults("theorem: 1 = 1\nproof\n  {0 |\n  1 = 1\nqed"), ElementsAre("3:syntax"));
  EXPECT_THAT(faults("paly 1 > 0\n  Left -> 0\n  Right -> ..."), ElementsAre("1:syntax"));
}

TEST(Recovery, MisplacedHolesAndReasons) {
  for (const std::string text :
       {"? = ?", "1 < ?", "let x = ?", "(1 = 1 by mex)", "1 = if true then 1 else 2 by mex", "play 1 = ?"}) {
    EXPECT_THAT(faults(text), ElementsAre("1:syntax")) << text;
  }
}

TEST(Recovery, ManyUnclosedBracketsAreNotReadAgainAndAgain) {
  const std::string nest = repeated("{0 | 1\n", 900) + repeated("}", 900) + "\n";
  EXPECT_EQ(faults(repeated(nest, 30)).size(), 30U * 900U);
}

TEST(Limits, NestingOfEveryKindIsRefused) {
  for (const std::string opening : {"not ", "+-", "2^", "if true then ", "+_", "\\combgame", "("}) {
    EXPECT_THAT(faults(repeated(opening, 30'000) + "1"), ElementsAre("1:limit")) << opening;
  }
  EXPECT_THAT(faults("1" + repeated(" for a in b", 30'000)), ElementsAre("1:limit"));
  EXPECT_THAT(faults(repeated("-{0|", 1'000) + repeated("}", 1'000)), ElementsAre());
}

TEST(Embedded, OnlyFencesAndEnvironmentsAreRead) {
  EXPECT_EQ(read("- a\n\n  > ```cgt\n  > 1\n\n      ```cgt\n      2\n\n<!--\n```cgt\n3\n```\n-->\n~~~ cgt\n4", "a.md"),
            "1; 4");
  EXPECT_EQ(read("\\verb|\\begin{cgt}| 5\\% \\begin{cgt}1\\end{cgt} % \\begin{cgt}2\\end{cgt}\n"
                 "\\begin{verbatim}\\begin{cgt}3\\end{cgt}\\end{verbatim}",
                 "a.tex"),
            "1");
}

TEST(Reparse, GivesWhatAWholeParseDoes) {
  const std::string pieces[] = {
      "{",  "}",   "\n",      "\n  ",           " ",     "-", "+ ", "=", "#", ";", ",", "x", "1.5",
      "\"", "qed", "proof\n", "let play = 1\n", " for ", ""};
  const std::string statements =
      "let f(n) = {n | \"a\"}  # c\nx\n-1 < 0; 2.5\n  = y\nplay * || 0\n  L -> 0\nlemma a: 1\nproof\n  1 by a\nqed\n";
  const Source clean("a.cgt", repeated(statements, 12));
  const Parsed start = parse(clean);
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    Source before = clean;
    Parsed old = start;
    const std::size_t place = random() % clean.text().size();
    for (int step = 0; step < 3; ++step) {
      const std::size_t at = std::min(place + random() % 9, before.text().size());
      const Source after("a.cgt",
                         std::string(before.text()).replace(at, random() % 3, pieces[random() % std::size(pieces)]));
      old = reparse(after, before, old.tree);
      ASSERT_EQ(test::everything_in(old), test::everything_in(parse(after))) << after.text();
      before = after;
    }
  }
}

TEST(Prompt, KnowsWhenToReadOn) {
  for (const char* text : {"{0 |", "1 +", "theorem: 1 = 1\nproof\n1 = 1"}) EXPECT_TRUE(is_unfinished(text)) << text;
  for (const char* text : {"", "1*", "{0 | 1}}"}) EXPECT_FALSE(is_unfinished(text)) << text;
}

TEST(Formatter, TidiesSpacingAndIndentation) {
  const std::string untidy = " theorem t:1=1  \nproof\nplay 2*3>f( 1 ,2 ) # c\nL->{0|1}\n= 1/2\n      qed";
  const std::string tidy = "theorem t: 1 = 1\nproof\n  play 2*3 > f(1, 2) # c\n    L -> {0 | 1}\n      = 1/2\nqed\n";
  EXPECT_EQ(format_source(Source("a.cgt", untidy)), tidy);
  EXPECT_EQ(format_source(Source("a.md", "x  \n> ```cgt\n> 1=1\n>    2=2\n> ```")),
            "x  \n> ```cgt\n> 1 = 1\n> 2 = 2\n> ```");
}

TEST(Formatter, SpacesSumsAndEvensChains) {
  const std::pair<std::string, std::string> pairs[] = {
      {"theorem t :{G+H|*+*}=3+-1", "theorem t: {G + H | * + *} = 3 +- 1"},
      {"2^(m+1)-*(n-1)+^<n+1> for m in 1..n-1", "2^(m+1) - *(n-1) + ^<n+1> for m in 1..n-1"},
      {"2 *+3=-1", "2 *+3 = -1"},
      {"x\n       = 1\n = {2,\n    3|}\n     < 4", "x\n  = 1\n  = {2,\n     3 |}\n  < 4"},
      {"G+H = 1\n    = 2\n = 3", "G + H = 1\n      = 2\n      = 3"},
      {"1 for all non-negative integers n", "1 for all non-negative integers n"},
  };
  for (const auto& [untidy, tidy] : pairs) {
    EXPECT_EQ(format_source(Source("a.cgt", untidy)), tidy + "\n");
    EXPECT_EQ(format_source(Source("a.cgt", tidy)), tidy + "\n");
  }
}

TEST(Formatter, KeepsTheTreeAndTheCommentsOfEveryCase) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(test::source_dir() + "/tests/cases")) {
    if (!entry.is_regular_file() || entry.file_size() > 10'000) continue;
    const std::shared_ptr<const Source> source = FileSystem().read(entry.path()).source;
    const Source tidy(source->path(), format_source(*source));
    EXPECT_EQ(read(tidy.text(), tidy.path()), read(source->text(), source->path())) << source->path();
    EXPECT_EQ(parse(tidy).tree.comments().size(), parse(*source).tree.comments().size()) << source->path();
    EXPECT_EQ(format_source(tidy), tidy.text()) << source->path();
  }
}

}  // namespace
}  // namespace cgt
