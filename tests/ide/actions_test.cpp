#include "ide/actions.h"

#include "ide/fixture.h"

namespace cgt::ide {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Actions : public IdeTest {
 protected:
  /// The text after the action whose title starts so, which must leave nothing wrong. Empty if it is not offered.
  void check(std::string_view marked, std::string_view title, const testing::Matcher<std::string>& expected) {
    SCOPED_TRACE(marked);
    const Markup code(marked);
    const Context context = open(code.text);
    std::string after;
    for (Action& action : actions_at(context, code.selection())) {
      if (!after.empty() || !action.title.starts_with(title)) continue;
      if (action.kind == Action::Kind::explain)
        action.edits = {explanation_edit(context, code.selection(), Budget::Seconds(60)).value()};
      after = context.document().source().edited(action.edits);
    }
    EXPECT_THAT(after, expected);
    for (const Diagnostic& diagnostic : open(after).check.report().diagnostics)
      EXPECT_EQ(diagnostic.severity, Severity::info) << diagnostic.message;
  }
};

TEST_F(Actions, AFixIsOfferedOnItsDiagnostic) {
  check("{0 | 1} = ‸1", "Write", "{0 | 1} = 1/2");
  check("* ‸? 0", "Write", "* || 0");
  check("{0 | 1} = 1\n‸1 = 1", "Write", "");
}

TEST_F(Actions, AFalseFormulaIsMendedInLatex) {
  path = "/project/paper.tex";
  check(R"($\{0 \mid 1\} = ‸\frac14$.)", "Write", R"($\{0 \mid 1\} = \frac{1}{2}$.)");
  check(R"($‸1 = \{0 \mid \ast\}$)", "Write", R"($\uparrow = \{0 \mid \ast\}$)");
  check(R"($\frac12 + \frac12 = ‸\left\{ 0 \middle| 1 \right\}.$)", "Write", R"($\frac12 + \frac12 = 1.$)");
  check(R"($\{0 \mid 1\} = x = ‸1$)", "Write", R"($\{0 \mid 1\} = x = \frac{1}{2}$)");
  check(R"($0 < \uparrow ‸< \ast$)", "Write", R"($0 < \uparrow \parallel \ast$)");
}

TEST_F(Actions, AFormulasFixSpoilsNothingElse) {
  path = "/project/paper.tex";
  // The true value would break the next link, or the braces, or be misread; the true relation does none of these.
  check(R"($\{0 \mid 1\} ‸= \frac14 < \frac38$)", "Write", R"($\{0 \mid 1\} > \frac14 < \frac38$)");
  check(R"($\{0 \mid 1\} ‸= \mathrm{1} + 0$)", "Write", R"($\{0 \mid 1\} < \mathrm{1} + 0$)");
  check(R"(\def\uparrow{7} $\{0 \mid *\} ‸= 1$)", "Write", R"(\def\uparrow{7} $\{0 \mid *\} < 1$)");
  check(R"(\def\eq#1#2{#1 = #2} $‸\eq{\frac12}{1}$)", "Write", "");
}

TEST_F(Actions, ACanonicalFormFitsItsPlace) {
  check("{‸-1, 0 | 6} > 0", "Replace", "1 > 0");
  check("2 * {‸0, -1 | *} > 0", "Replace", "2 * (^) > 0");
  check("‸{0 | 1} > 0", "Replace", "");
}

TEST_F(Actions, ACursorExplainsItsStatementAndASelectionItself) {
  check("{‸1/4 | 1} = 1/2", "Explain", HasSubstr("\nplay {1/4 | 1} = 1/2"));
  check("«{1/4 | 1}» = 1/2", "Explain", AllOf(HasSubstr("by simplicity"), Not(HasSubstr("play"))));
}

TEST_F(Actions, OneCharacterIsACursorAndBlanksDoNotCount) {
  for (const char* marked : {"«{»1/4 | ↑ + 1} > 0\n", "{«1»/4 | ↑ + 1} > 0\n", "{1/4 | «↑» + 1} > 0\n",
                             "{1/4 | ↑ + 1}« »> 0\n", "{1/4 | ↑ + 1} > 0«\n»", "«  {1/4 | ↑ + 1} > 0\n»"}) {
    check(marked, "Explain", HasSubstr("play {1/4 | ^ + 1} > 0"));
  }
  check("«l»et G = {1/4 | 1}", "Explain", HasSubstr("by simplicity"));
}

TEST_F(Actions, AnExplanationKeepsTheMarginOfItsBlock) {
  path = "/project/post.md";
  check("> ```cgt\n> ‸{1/4 | 1}\n> ```\n", "Explain", StartsWith("> ```cgt\n> {1/4 | 1}\n> "));
}

}  // namespace
}  // namespace cgt::ide
