#include <gmock/gmock.h>

#include "base/format.h"
#include "support/checking.h"

namespace cgt {
namespace {

using testing::ElementsAre;

Settings interactive() {
  Settings settings;
  settings.interactive = true;
  settings.jobs = 2;
  return settings;
}

std::shared_ptr<Check> recheck(test::Checker& checker, const std::string& text,
                               const std::shared_ptr<Check>& previous) {
  return checker.workspace.check(checker.workspace.load(std::make_shared<const Source>("test.cgt", text)),
                                 previous.get());
}

std::string summary_of(const Report& report) {
  std::string text = formatted("{} of {}", report.summary.held, report.summary.claims);
  for (const Diagnostic& diagnostic : report.diagnostics) {
    text += formatted("\n{}-{} {}", diagnostic.span.begin, diagnostic.span.end, diagnostic.message);
    for (const Related& related : diagnostic.related) text += formatted(" @{}", related.span.begin);
    for (const Fix& fix : diagnostic.fixes) text += formatted(" fix {} {}", fix.edits[0].span.begin, fix.edits[0].text);
  }
  return text;
}

TEST(Workspace, ThreadsGiveAnEditedFileTheVerdictsOfAFreshOne) {
  const std::string whole =
      "let h = {0 | 1}\nlet f(n) = h/n\nh + h = 2\nf(0) = 1\nh = ?\nplay h > 0\n  Left -> 0\nlet h = 1\nh + h = 2\n";
  test::Checker editor(interactive());
  test::Checker fresh(interactive());
  std::shared_ptr<Check> check;
  for (std::size_t cut = 0; cut < whole.size(); ++cut) {
    const std::string text = std::string(whole).erase(cut, 3);
    check = recheck(editor, text, check);
    if (cut % 2 == 0) continue;
    check->wait();
    EXPECT_EQ(summary_of(check->report()), summary_of(fresh.check(text))) << text;
  }
}

TEST(Workspace, AnUnchangedStatementIsNotComputedAgain) {
  std::atomic<int> finished{0};
  {
    test::Checker editor(interactive());
    editor.workspace.on_progress([&] { ++finished; });
    const auto first = recheck(editor, "let a = 1\na = 1\n2 = 2", nullptr);
    first->wait();
    recheck(editor, "let a = 2\n\n2  =  2\na = 1", first)->wait();
  }
  EXPECT_EQ(finished, 3 + 2);
}

TEST(Claims, AreNeverCountedAsTrueUnlessTheyWereChecked) {
  test::Checker checker;
  const Report report = checker.check(
      "let x = 1/0\nx = x\nn = n for n in 1..0\n1 = 1 = 1/0\ntheorem: true for n in 1..1/0\nproof\n  n = n\nqed\n1 = "
      "?");
  EXPECT_EQ(report.summary.held, 0U);
  EXPECT_EQ(report.summary.undecided, 5U);
}

TEST(Claims, ReasonsAreCheckedUnderLogic) {
  test::Checker checker;
  EXPECT_THAT(
      checker.problems("true and {0 | 1} = 1/2 by mex\nis_number(1) by mex\nif true then 1 = 1 by mex else true"),
      ElementsAre("1:wrong-rule", "2:wrong-rule", "3:wrong-rule"));
}

TEST(Claims, AFalseLinkWithdrawsWhatWasSaidOfItsReason) {
  EXPECT_THAT(test::Checker().problems("{0 | n} = 1/2 by mex for n in 1..2"), ElementsAre("1:false-claim"));
}

TEST(Claims, AHoleIsNotFilledWithAHiddenName) {
  const Report report = test::Checker().check("let N = 7\noutcome(*) = ?");
  ASSERT_EQ(report.diagnostics.size(), 1U);
  EXPECT_TRUE(report.diagnostics[0].fixes.empty());
}

TEST(Claims, NoValueIsOfferedThatWouldSpoilTheReason) {
  const Report report = test::Checker().check("-1/2 = domineering(2, 4) by simplicity");
  ASSERT_EQ(report.diagnostics.size(), 1U);
  EXPECT_TRUE(report.diagnostics[0].fixes.empty());
}

TEST(Formulas, RaiseNoFalseAlarm) {
  Settings settings;
  settings.math = true;
  test::Checker checker(settings);
  for (const std::string formula :
       {"$1+-\\frac12 = \\frac12$", "$\\frac12 \\equiv 3 \\pmod 5$", "$\\frac12 \\not= 1$",
        "$x = \\frac12 \\not\\leq \\frac14$", "$\\frac13 \\approx 0.3 = \\frac3{10}$", "$-{1 + \\frac12} = -\\frac12$",
        "$\\frac13 = 3\\cdot11$", "$2*3 = 6$", "\\[1 = \\frac12 + \\\\ \\frac12 = 1\\]",
        "\\def\\h{1}\\def\\h{\\frac12}$\\h = \\frac12$", "$1\\,000 = \\frac12$",
        "\\[\\frac12 = \\begin{cases} 1 = \\frac12 \\end{cases}\\]", "$abs(1) = \\frac12$",
        "\\iffalse $\\frac12 = 1$ \\fi", "\\def\\a{\\a\\a}$\\a = \\frac12$"}) {
    EXPECT_THAT(checker.problems(formula, "a.tex"), ElementsAre()) << formula;
  }
  for (const std::string formula :
       {"$\\combgame{0|1} = 1$", "$\\max(1, 2) = \\frac12$", "\\newcommand\\g[2][0]{\\{#1|#2\\}}$\\g{1} = 1$.",
        "$0 < \\ast < 1$", "\\begin{equation}\\begin{split}\\frac12 &= 1.\\end{split}\\tag{1}\\end{equation}"}) {
    EXPECT_THAT(checker.problems(formula, "a.tex"), ElementsAre("1:false-claim")) << formula;
  }
}

}  // namespace
}  // namespace cgt
