#include "syntax/embedded.h"

#include <gtest/gtest.h>

#include <random>

#include "syntax/parse.h"

namespace cgt {
namespace {

/// The digits in the blocks that are read, then a `?` for each warning and a `!` for each error.
std::string blocks_read(const std::string& text, bool is_markdown) {
  const Source source("a", text);
  const Embedded found = is_markdown ? scan_markdown(source) : scan_tex(text);
  std::string digits;
  for (const Span block : found.blocks) {
    for (const char c : found.text.substr(block.begin, block.size())) {
      if (c != ' ' && c != '\t' && c != '\n' && c != '\r') digits += c;
    }
  }
  for (const Diagnostic& fault : found.faults) digits += fault.code == Code::unread_block ? '?' : '!';
  return digits;
}

void expect_blocks(bool is_markdown, const std::string& expected, std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
      std::string saved;
      for (const char c : text) saved += c == '\n' ? line_end : std::string_view(&c, 1);
      EXPECT_EQ(blocks_read(saved, is_markdown), expected) << saved;
    }
  }
}

TEST(Markdown, ReadsEachSpellingOfTheTag) {
  for (const std::string tag :
       {"cgt", " cgt", "CGT", "Cgt", "cgt{1,3}", "cgt\u00a0", "\u00a0cgt", "{cgt}", "{.cgt}", "{#a .cgt .numberLines}",
        "{cgt, echo = TRUE}", "cgt title=\"a = b\"", "cgt:notes.cgt", "cgt,ignore", "{code-block} cgt", "cgt="}) {
    expect_blocks(true, "1", {"```" + tag + "\n1\n```", "~~~~" + tag + "\n1\n~~~~\n"});
  }
}

TEST(Markdown, ReadsABlockWhereverItsToolsShowIt) {
  expect_blocks(true, "1",
                {"!!! note\n\n    ```cgt\n    1\n    ```",
                 "???+ tip \"a\"\n    ```cgt\n    1\n    ```",
                 "!!! note\n\n    === \"tab\"\n\n        ```cgt\n        1\n        ```",
                 "a[^1]\n\n[^1]: a\n\n    ```cgt\n    1\n    ```",
                 "term\n\n:   a\n\n    ```cgt\n    1\n    ```",
                 "* * *\n  ```cgt\n1\n  ```",
                 "- <!-- a\n\n```cgt\n1\n```",
                 "<pre>\n```\n</pre>\n\n```cgt\n1\n```",
                 "<details>\n```cgt\n1\n```\n</details>",
                 "::: {.callout}\n```cgt\n1\n```\n:::",
                 "a <!--\n```cgt\n1\n```",
                 "> - > ```cgt\n>   > 1\n>   > ```",
                 "-\t```cgt\n\t1\n\t```",
                 "- ```cgt\n  1\n2",
                 "> ```cgt\n> 1\n2",
                 "- ```\n  2\n```\n3\n```\n```cgt\n1",
                 "a\n===\n```cgt\n1\n```",
                 "[a]: b\n```cgt\n1\n```",
                 "---\ntitle: a\n---\n```cgt\n1\n```",
                 "    ```\n\n```cgt\n1\n```",
                 "<!-- a -->\n```cgt\n1\n```"});
  expect_blocks(true, "1>0", {"> ```cgt\n> 1\n>   > 0\n> ```"});
}

TEST(Markdown, WarnsOfWhatOnlyLooksLikeABlock) {
  expect_blocks(true, "?",
                {"a\n\n    ```cgt\n    1\n    ```", "a\n      ```cgt\n1", "so: ```cgt\n1", "```cgt 1 = 2```",
                 "</pre>\n```cgt\n1\n```", "<pre>\n</b>\n```cgt\n1\n```", "```cgt 1 = 2\n```", "``cgt\n1\n``",
                 "'''cgt\n1\n'''", "::: cgt\n1\n:::", "```language-cgt\n1\n```", "```{r, engine='cgt'}\n1\n```",
                 "```python\nx\n\n```cgt\n1\n```", "~~~\nx\n\n```cgt\n1\n```", "<!-- a\n\n```cgt\n1\n```",
                 "````{note}\n```cgt\n1\n```\n````", "\\begin{cgt}\n1\n\\end{cgt}"});
}

TEST(Markdown, PassesOverCommentsAndExamples) {
  expect_blocks(true, "",
                {"<!--\n```cgt\n1\n```\n-->", "````markdown\n```cgt\n1\n```\n````", "~~~\n```cgt\n1\n```\n~~~",
                 "<pre>\n```cgt\n1\n```\n</pre>", "Start with ```cgt and end with ```.", "A `` ```cgt `` fence.",
                 "```` ```cgt ```` starts one.", "```sh\ncgt check .\n```", "```latex\n\\begin{cgt}\n\\end{cgt}\n```",
                 "``cgt`` is a checker.", "```cgt``` is a checker.", "```text title=a.cgt\n1\n```"});
}

std::string after_block(const std::string& before, const std::string& after = "") {
  return before + "\n\\begin{cgt}\n1\n\\end{cgt}\n" + after;
}

TEST(Tex, ReadsABlockWhereverTexShowsIt) {
  expect_blocks(
      false, "1",
      {after_block("\\newcommand{\\hide}{\\iffalse}", "\\ifx a b\\fi"), after_block("\\def\\a#1{\\iffalse}", "\\fi"),
       after_block("\\iffalse x \\else", "\\fi"), after_block("\\iffalse \\ifx a b \\else \\fi \\else", "\\fi"),
       after_block("\\let\\ifdraft\\iffalse", "\\ifdraft\\fi\\fi"), after_block("\\let\\if@a=\\iffalse", "\\fi"),
       after_block("\\newcommand*{\\stop}[1][{a}]{\\end{document}}"), after_block("\\iffalse", "\\final"),
       after_block("\\newenvironment{code}{\\begin{verbatim}}{}"), after_block("\\iffalse $a \\iff b$ \\fi", "\\fi"),
       after_block("\\NewDocumentCommand\\a{m}{\\end{document}}"), after_block("\\newcommand{\\a}{"),
       after_block("\\includecomment{comment}\\begin{comment}", "\\end{comment}"), "\\begin\n {cgt}1\\end{cgt}",
       "\\href{a%20b}{c} \\begin{cgt}1\\end{cgt}", "\\newcommand{\\a}{\\begin{cgt}1\\end{cgt}}"});
}

TEST(Tex, WarnsOfWhatOnlyLooksLikeABlock) {
  expect_blocks(
      false, "?",
      {after_block("\\ifdraft\\end{document}\\fi"), after_block("\\begin{verbatim}"), "\\begin{CGT}1\\end{CGT}",
       "\\begin{cgt*}1\\end{cgt*}", "```cgt\n1\n```", "\\newenvironment{claims}{\\begin{cgt}}{\\end{cgt}}"});
}

TEST(Tex, PassesOverCommentsAndExamples) {
  expect_blocks(
      false, "",
      {after_block("\\iffalse", "\\fi"), after_block("\\iffalse \\ifx a b\\fi \\fill % \\fi", "\\fi"),
       after_block("\\begin{comment}", "\\end{comment}"), after_block("\\excludecomment{a}\\begin{a}", "\\end{a}"),
       "% \\begin{cgt}1\\end{cgt}", "\\verb|\\begin{cgt}|", "\\end{document}\n% \\begin{cgt}", "``cgt'' is good"});
}

TEST(Embedded, SpansAreInOrderWhateverTheText) {
  const std::string pieces[] = {"```",        "```cgt",
                                "~~~",        "\n",
                                "\n",         "\n",
                                "\r",         "> ",
                                "- ",         "    ",
                                "\t",         "<!--",
                                "-->",        "a",
                                "<pre>",      "!!! a",
                                "[^1]: ",     "{",
                                "}",          "%",
                                "\\",         "\\def\\a",
                                "\\let",      "\\iffalse",
                                "\\fi",       "\\begin{cgt}",
                                "\\end{cgt}", "\\end{document}",
                                "\\verb",     "\\begin{verbatim}",
                                "é"};
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int i = 0; i < round % 30; ++i) text += pieces[random() % std::size(pieces)];
    for (const Embedded& found : {scan_markdown(Source("a", text)), scan_tex(text)}) {
      for (const std::vector<Span>& spans : {found.blocks, found.hidden}) {
        std::uint32_t done = 0;
        for (const Span span : spans) {
          ASSERT_TRUE(done <= span.begin && span.begin <= span.end && span.end <= text.size()) << text;
          done = span.end;
        }
      }
    }
  }
}

TEST(Embedded, TheEndingTellsTheKindOfFile) {
  for (const char* path : {"a.md", "a.markdown", "a.qmd", "a.Rmd"}) EXPECT_EQ(file_type_of(path), FileType::markdown);
  EXPECT_EQ(file_type_of("a.ltx"), FileType::tex);
  const Parsed typst = parse(Source("a.typ", "= Games\n#let x = 1\n$a$ is *bold*\n"));
  ASSERT_EQ(typst.diagnostics.size(), 1U);
  EXPECT_NE(typst.diagnostics[0].message.find("Typst"), std::string::npos);
}

}  // namespace
}  // namespace cgt
