// What each name means, and what is said of one that means nothing.

#include "bind/fixture.h"

namespace cgt {
namespace {

using test::Markup;
using test::with_spans;

class Names : public BindTest {
 protected:
  /// The name at the cursor is declared at the marked span or, if there is none, is a built-in.
  void check(std::string_view marked) {
    SCOPED_TRACE(marked);
    const Markup code(marked);
    const auto document = load(code.text);
    ASSERT_THAT(document->diagnostics(), testing::IsEmpty());
    const NodeId name = document->tree().path_to(code.cursor()).back();
    std::vector<Span> found;
    if (const Variable* variable = document->variable(name)) {
      found.push_back(document->tree().span(variable->declared));
    } else if (const Definition* definition = document->definition(name)) {
      found.push_back(document->tree().span(definition->declared));
    } else {
      EXPECT_EQ(document->binding(name).kind, Binding::Kind::builtin);
    }
    EXPECT_EQ(with_spans(code.text, found), with_spans(code.text, code.spans));
  }
};

TEST_F(Names, MeanTheNearestDefinitionAbove) {
  check("let «x» = 1\n‸x = 1\nlet x = 2");
  check("let x = 1\nlet «x» = 2\n‸x = 2");
  check("let «x» = 1\nlet x = ‸x + 1");
  check("«x» := 1\n‸x = 1");
}

TEST_F(Names, AFunctionSeesItselfAndThoseBelow) {
  check("let «f»(n) = ‸f(n - 1)");
  check("let even(n) = ‸odd(n - 1)\nlet «odd»(n) = even(n - 1)");
}

TEST_F(Names, VariablesHideDefinitions) {
  check("let n = 1\nlet f(«n») = ‸n");
  check("let n = 1\n‸n > 0 for «n» in 1..3");
  check("let «n» = 1\nn > 0 for n in 1..‸n");
  check("a < b for «a» in 1..3, b in ‸a..9");
  check("[‸k for «k» in 1..k] = [1] for k in 1..1");
  check("[k for k in 1..‸k] = [1] for «k» in 1..1");
}

TEST_F(Names, AProofSeesItsTheoremsVariablesAndKeepsItsOwnDefinitions) {
  check("theorem: n = n for «n» in 1..3\nproof\n  ‸n = n\nqed");
  check("let «x» = 1\ntheorem: 1 = 1\nproof\n  let x = 2\n  1 = 1\nqed\n‸x = 1");
}

TEST_F(Names, TheoremsHaveNamesOfTheirOwn) {
  check("lemma «t»: 1 = 1\nlet t = 1\nt = 1 by ‸t");
  check("lemma t: 1 = 1\nlet «t» = 1\n‸t = 1 by t");
}

TEST_F(Names, ABuiltInComesLastAndInAnySpelling) {
  check("‸LeftStop(1) = 1");
  check("let «left_stop»(G) = 0\n‸left_stop(1) = 0");
  check("let left_stop(G) = 0\n‸LeftStop(1) = 1");
}

TEST_F(Names, SpellingsOfOneNameAreOneName) {
  check("let «x_1» = 1\n‸x₁ = 1");
  check("let «G» = 1\nlet G' = 2\n‸G = 1");
}

class Faults : public BindTest {
 protected:
  /// There is one diagnostic, at the marked span, and what it says has these words.
  void check(std::string_view marked, Code code, std::string_view words) {
    SCOPED_TRACE(marked);
    const Markup source(marked);
    const auto document = load(source.text);
    ASSERT_EQ(document->diagnostics().size(), 1U);
    const Diagnostic& found = document->diagnostics()[0];
    EXPECT_EQ(with_spans(source.text, {found.span}), marked);
    EXPECT_EQ(name_of(found.code), name_of(code));
    std::string said = found.message;
    for (const std::string& note : found.notes) said += "\n" + note;
    for (const Related& related : found.related) said += "\n" + related.message;
    EXPECT_THAT(said, testing::HasSubstr(std::string(words)));
  }
};

TEST_F(Faults, AnUndefinedNameIsToldWhatWasMeant) {
  check("let half = 1/2\n1 = «haf»", Code::undefined_name, "did you mean `half`");
  check("1 = «x»\nlet x = 1", Code::undefined_name, "further down");
  check("let x = «x» + 1", Code::undefined_name, "its own name");
  check("lemma easy: 1 = 1\n1 = «easy»", Code::undefined_name, "can only be cited");
  check("theorem t: 1 = 1\nproof\n  1 = 1 by «t»\nqed", Code::undefined_name, "its own proof");
}

TEST_F(Faults, WhatDependsOnAFaultGetsNoSecondMessage) {
  check("let a = «nothing»\nlet b = a + 1\nb = 2", Code::undefined_name, "`nothing` is not defined");
  const auto document = load("let a = nothing\nlet b = a + 1\nb = 2\n1 = 1");
  std::vector<bool> broken;
  for (const BoundStatement& statement : document->statements()) broken.push_back(statement.broken);
  EXPECT_THAT(broken, testing::ElementsAre(true, true, true, false));
}

TEST_F(Faults, AnImportSaysWhyItFails) {
  write("bad.cgt", "let x = {");
  write("circle.cgt", "import \"main.cgt\"");
  check("«import \"missing.cgt\"»\nx = 1", Code::import_error, "no such file");
  check("«import \"bad.cgt\"»\nx = 1", Code::import_error, "syntax error");
  check("«import \"circle.cgt\"»", Code::import_error, "its own imports");
}

}  // namespace
}  // namespace cgt
