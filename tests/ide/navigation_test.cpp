#include "ide/navigation.h"

#include "ide/fixture.h"

namespace cgt::ide {
namespace {

class Renaming : public IdeTest {
 protected:
  /// Renaming what is at the cursor changes the marked spans of this file or, given a reason, is refused for it.
  void check(std::string_view marked, const std::string& name, const std::string& refusal = "") {
    SCOPED_TRACE(marked);
    const Markup code(marked);
    const auto document = load(code.text);
    const Declaration declaration = mention_at(*document, code.cursor(), formulas).value().declaration.value();
    try {
      std::vector<Span> spans;
      for (const Occurrence& place : rename(declaration, name, {with_imports({document}), formulas})) {
        if (place.source->path() == path) spans.push_back(place.span);
      }
      EXPECT_EQ(refusal, "");
      EXPECT_EQ(with_spans(code.text, spans), with_spans(code.text, code.spans));
    } catch (const RenameRefused& refused) {
      EXPECT_NE(refusal, "") << refused.what();
      EXPECT_THAT(refused.what(), testing::HasSubstr(refusal));
    }
  }

  const FileSystem* formulas = &files;
};

TEST_F(Renaming, FollowsMeaningAndNotSpelling) {
  check("let «x» = 1\n«‸x» = 1  # x\nlet x = «x» + 1\nx = 2", "y");
  check("let n = 1\n«n‸» > 0 for «n» in 1..n", "k");
  check("lemma «‸t»: 1 = 1\nlet t = 1\nt = 1 by «t»", "easy");
  check("let «‸x_1» = 1\n«x₁» = 1", "y");
  check("«‸n» >= 0 for all integers «n» >= 0", "k");
}

TEST_F(Renaming, ReachesAnImport) {
  files.open(std::make_shared<const Source>("/project/lib.cgt", "let half = 1/2"));
  check("import \"lib.cgt\"\n«‸half» + «half» = 1", "h");
}

TEST_F(Renaming, IsRefusedIfAnyMeaningWouldChange) {
  check("let ‸x = 1\nx > n for n in 0..0", "n", "would change what");
  check("let ‸x = 1\nmean(x) = 1", "mean", "would change what `mean` means (line 2");
  check("let ‸x = 1\nx + = 1", "y", "syntax error");
  check("let ‸x = 1", "for", "reserved");
}

TEST_F(Renaming, ReachesFormulas) {
  path = "/project/post.md";
  check("So $«G» = 1$, and $«G»$ is G, not $G'$ or `$G$`.\n\n```cgt\nlet «‸G» = 1/2\n```\n", "H");
  check("```cgt\nlet «G_1» = 1/2\n```\n$«‸G_{1}» + \\frac{«G_1»}{2} = 1$", "half");
  check("```cgt\nlet «‸γ» = 1/2\n```\n$«\\gamma» = «γ»$", "G");
  check("```cgt\nlet «‸G» = 1\n```\n$«G» = 1$\n```cgt\nlet G = 2\n```\n$G = 2$", "H");
  path = "/project/paper.tex";
  check("\\def\\twice#1{#1 + #1}\n\\begin{cgt}\nlet «‸G» = 1\n\\end{cgt}\n$\\twice{«G»} = 2$ % $G$", "H");
}

TEST_F(Renaming, IsRefusedIfAFormulaCouldNotFollow) {
  path = "/project/paper.tex";
  const std::string block = "\\begin{cgt}\nlet ‸G = 1\n\\end{cgt}\n";
  check(block + "$G = H$", "H", "what `H` means in a formula");
  check(block + "$G = 1$", "my_game", "would not read my_game as one name");
  check(block + "$G = 1$", "G2", "would not read G2 as one name");
  check("\\def\\game{G}\n" + block + "$\\game = 1$", "H", "a macro writes this name in a formula (line 5");
}

TEST_F(Renaming, LeavesFormulasThatAreNotChecked) {
  path = "/project/post.md";
  formulas = nullptr;
  check("$G = 1$\n\n```cgt\nlet «‸G» = 1/2\n```\n", "H");
}

}  // namespace
}  // namespace cgt::ide
