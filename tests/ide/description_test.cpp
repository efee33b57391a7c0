// What is shown of a file: hovers, inlay hints and the outline.

#include "ide/description.h"

#include "ide/fixture.h"
#include "ide/inlay_hints.h"
#include "ide/outline.h"

namespace cgt::ide {
namespace {

class Hovering : public IdeTest {
 protected:
  /// The hover has each of these in its text, or as the title of a picture.
  void check(std::string_view marked, const std::vector<std::string>& parts) {
    const Markup code(marked);
    const std::optional<Description> found = describe(open(code.text), code.selection(), {true, false, false});
    ASSERT_EQ(found.has_value(), !parts.empty()) << marked;
    if (!found) return;
    std::string shown = plain_text(*found) + "\n";
    for (const Illustration& picture : found->pictures) shown += "[" + picture.title + "]";
    for (const std::string& part : parts) EXPECT_THAT(shown, testing::HasSubstr(part)) << marked;
  }
};

TEST_F(Hovering, AGameHasItsValueAndWhatSuitsIt) {
  check("# Hot.\nlet ‸G = {3 | 1}", {"Hot.", "Left wins", "Birthday 4", "Temperature 1, mean 2", "[Thermograph]"});
  check("‸^^*", {"atomic weight 2", "[Game tree]"});
  check("‸kayles(5)", {"Value: *4\n", "Grundy value 4", "[Position]"});
  check("2*‸3", {"Read as 2 + *3"});
  check("«{0 | 1} + 1» > 0", {"Value: 3/2\n"});
}

TEST_F(Hovering, ARelationSaysWhatIsTrue) {
  check("* ‸> 0", {"Value: false", "The true relation is ||", "first player wins"});
}

TEST_F(Hovering, AVariableHasItsFirstCase) {
  check("‸n + 1 > n for n in 4..9", {"Value: 4\n", "n = 4"});
  check("let f(k) = ‸k + 1", {"depends on the function's arguments"});
}

TEST_F(Hovering, ABoardsOwnTextShowsTheBoard) {
  check("hackenbush(\"B‸R\")", {"Value: 1/2\n", "[Position]"});
  check("domineering([\"..\", \".‸.\"])", {"Value: +-1\n", "[Position]"});
  check("domineering(‸[\"..\", \"..\"])", {"[Position]"});
  check("outcome(hackenbush(\"B\" + \"‸R\"^2))", {"Value: 1/4\n", "[Position]"});
  check("let stem(s) = hackenbush(s)\nstem(\"‸BB\")", {"Value: 2\n", "[Position]"});
  check("let count(s) = 2\ncount(\"‸BR\")", {"Value: \"BR\"\n"});
}

TEST_F(Hovering, ThereIsNothingToSayOfAComment) { check("1 = 1  # ‸one", {}); }

class Hints : public IdeTest {
 protected:
  /// The marked spans are the hints, and the rest is the file.
  void check(std::string_view marked, HintKinds kinds = {}) {
    const Markup shown(marked);
    std::vector<Edit> edits;
    for (const Span hint : shown.spans) edits.push_back({hint, ""});
    const Source source(path, Source(path, shown.text).edited(edits));
    edits.clear();
    const Span whole{0, static_cast<std::uint32_t>(source.text().size())};
    for (const InlayHint& hint : inlay_hints(open(std::string(source.text())), whole, kinds))
      edits.push_back({{hint.offset, hint.offset}, "«" + hint.label + "»"});
    EXPECT_EQ(source.edited(edits), marked);
  }
};

TEST_F(Hints, ShowValuesThatAreNotWrittenAlready) {
  check("let h = {0 | 1}«= 1/2»  # half\nlet one = 1\nh + 1«= 3/2»\n3/2");
  check("let h = {0 | 1}\nh > 0«✓»", {.values = false});
}

TEST_F(Hints, TickOnlyWhatHeld) {
  check("1 = 1«✓»\n1 = 2\n1 = 1/0\nn < 9 for n in 1..3«✓ 3 cases»\nn < 9 for n in 3..1");
  check("1 = 1", {.claims = false});
}

TEST_F(Hints, GiveAnswersOnlyOnRequest) {
  check("{0 | 1} = ?\n* ? 0\n[1 + 1, 3] = [?, 3]");
  check("{0 | 1} = ?«? is 1/2»", {.holes = true});
}

class Outline : public IdeTest {
 protected:
  /// The marked spans are the names of its items, at any depth.
  void check(std::string_view marked) {
    const Markup code(marked);
    std::vector<Span> names;
    for (const OutlineItem& item : outline(*load(code.text))) {
      names.push_back(item.name_span);
      for (const OutlineItem& child : item.children) names.push_back(child.name_span);
    }
    EXPECT_EQ(with_spans(code.text, names), marked);
  }
};

TEST_F(Outline, HasDefinitionsAndTheorems) {
  check("let «x» = 1\nx = 1\n«lemma»: 1 = 1\ntheorem «t»: 1 = 1\nproof\n  let «f»(k) = k\n  f(1) = 1\nqed");
}

}  // namespace
}  // namespace cgt::ide
