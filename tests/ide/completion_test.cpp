#include "ide/completion.h"

#include "ide/fixture.h"

namespace cgt::ide {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using Labels = std::vector<std::string>;

class Completing : public IdeTest {
 protected:
  /// What is offered at the cursor, with a pattern as "let…". It replaces the marked span, if there is one.
  void check(std::string_view marked, const testing::Matcher<Labels>& expected) {
    const Markup code(marked);
    const Completions found = complete(*load(code.text), code.cursor());
    Labels labels;
    for (const Completion& item : found.items)
      labels.push_back(item.label + (item.kind == Completion::Kind::pattern ? "…" : ""));
    EXPECT_THAT(labels, expected) << marked;
    if (!code.spans.empty()) {
      EXPECT_EQ(with_spans(code.text, {found.replaced}), with_spans(code.text, code.spans));
    }
  }
};

MATCHER_P2(Ranks, higher, lower, "") {
  return std::find(std::find(arg.begin(), arg.end(), higher), arg.end(), lower) != arg.end();
}

TEST_F(Completing, TheNearestMeaningsComeFirst) {
  check("let half = 1/2\nlet f(depth) = «cu‸»", AllOf(Ranks("depth", "half"), Ranks("half", "cutcake")));
  check("let first = 1\nlet second = 2\n‸", Ranks("second", "first"));
  check("1 < ‸ for row in 1..3", Contains("row"));
  check("1 = ‸\nlet later = 1", Not(Contains("later")));
}

TEST_F(Completing, APatternStandsAboveItsBareWordWhereItFits) {
  check("«le‸»", AllOf(Ranks("let…", "let"), Ranks("theorem…", "theorem"), Ranks("play…", "play")));
  check("1 = 1 «f‸»", AllOf(Ranks("for…", "for"), Not(Contains("let…"))));
}

TEST_F(Completing, AfterByComeReasonsAndTheorems) {
  check("lemma easy: 1 = 1\nlet x = 1\n1 = 1 by ‸", AllOf(IsSupersetOf({"domination", "easy"}), Not(Contains("x"))));
  check("1 = 1 by «dom‸»", Contains("domination"));
}

TEST_F(Completing, ABackslashBringsSymbols) { check("1 + «\\u‸»", AllOf(Contains("\\up"), Not(Contains("cutcake")))); }

TEST_F(Completing, NothingIsOfferedInWordsOfTheUsersOwn) {
  check("# cu‸", IsEmpty());
  check("hackenbush(\"B‸\")", IsEmpty());
  check("let cu‸", IsEmpty());
  path = "/project/post.md";
  check("cu‸\n\n```cgt\n1 = 1\n```\n", IsEmpty());
  check("```cgt\ncu‸\n```\n", Contains("cutcake"));
}

class Signatures : public IdeTest {
 protected:
  /// The signature, with its active parameter marked.
  void check(std::string_view marked, std::string_view expected) {
    const Markup code(marked);
    std::string shown;
    if (const std::optional<SignatureHelp> help = signature_help(*load(code.text), code.cursor())) {
      const Signature& signature = help->signatures.at(help->active_signature);
      shown = with_spans(signature.label, {signature.parameters.at(help->active_parameter)});
    }
    EXPECT_EQ(shown, expected) << marked;
  }
};

TEST_F(Signatures, AreOfTheInnermostOpenCall) {
  check("cool(‸", "cool(«G», t)");
  check("cool({1, 2 | 0}, ‸", "cool(G, «t»)");
  check("cool(cutcake(2, ‸3), 1)", "cutcake(m, «n»)");
  check("let cool(a, b) = a\ncool(1, ‸", "cool(a, «b»)");
  check("cool(1, 2)‸", "");
}

}  // namespace
}  // namespace cgt::ide
