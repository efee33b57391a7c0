// What cgt writes, cgt reads: values, forms, explanations and fixes. And a spoiled explanation is caught.

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>
#include <sstream>

#include "base/format.h"
#include "notation/notation.h"
#include "support/checking.h"
#include "support/random_games.h"

namespace cgt {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

template <typename T, std::size_t N>
const T& one_of(const T (&choices)[N]) {
  return choices[pick(0, N - 1)];
}

class Written : public testing::Test {
 protected:
  template <typename Property>
  static void always(const Property& property) {
    EXPECT_TRUE(rc::check(property));
  }

  static Style any_style() { return static_cast<Style>(pick(0, 2)); }

  /// With braces and bars alone.
  std::string bare(Game g) {
    if (g.is_number()) return number_text(left_stop(calc, g));
    std::string text = "{";
    for (const Player player : {Player::left, Player::right}) {
      for (const Game option : options(calc, g, player)) text += bare(option) + ",";
      text += player == Player::left ? '|' : '}';
    }
    return text;
  }

  std::string any_game() {
    constexpr const char* positions[] = {
        "domineering(2, 4)", "clobber(\"xoxo\")", "hackenbush(\"B(R;G)\")",     "kayles(5)",
        "cutcake(3, 4)",     "snort(path(4))",    "toads_and_frogs(\"T.TF.F\")"};
    return pick(0, 4) == 0 ? one_of(positions) : form_text(calc, random_form(calc, 2));
  }

  void assert_accepted(const std::string& text) {
    RC_LOG() << text;
    RC_ASSERT(!text.empty());
    RC_ASSERT(checker.problems(text) == Lines());
  }

  /// One of the lines that hold `mark`, from 0.
  static std::size_t line_with(const Lines& lines, std::string_view mark) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].find(mark) < lines[i].find('#')) found.push_back(i);
    }
    RC_PRE(!found.empty());
    return found[pick(0, static_cast<int>(found.size()) - 1)];
  }

  /// An explanation's lines, with each that was folded to fit the page made whole again.
  Lines explained(const std::string& subject) {
    Lines lines;
    for (const std::string& line : lines_of(checker.explain(subject))) {
      if (line.starts_with("      ")) {
        lines.back() += line.substr(5);
      } else {
        lines.push_back(line);
      }
    }
    return lines;
  }

  Engine engine;
  Calculator calc{engine};
  test::Checker checker;
};

TEST_F(Written, ValuesReadBackInEveryStyle) {
  always([&] {
    const Game values[] = {random_game(calc, 2), random_hot(calc, 2), random_all_small(calc, 2), random_literal(calc)};
    for (const Game g : values)
      assert_accepted(formatted("canonical({}) === {}", game_text(calc, g, any_style()), bare(g)));
  });
}

TEST_F(Written, FormsReadBackInEveryStyle) {
  always([&] {
    const Form g = random_form(calc, 2);
    assert_accepted(formatted("{} === {}\n{} = {}", form_text(calc, g, any_style()), form_text(calc, g),
                              form_text(calc, g), bare(value_of(calc, g))));
  });
}

TEST_F(Written, DerivationsAreAccepted) {
  always([&] { assert_accepted(checker.explain(any_game(), any_style())); });
}

TEST_F(Written, WhatHasTooManyMovesToListIsStillExplained) {
  for (const char* subject :
       {"kayles(10^18)", "*(10^18)", "*(10^18) + *(10^18) = 0", "nim(10^18, 5) || 0", "heat(*8, 1)"}) {
    const std::string text = checker.explain(subject);
    EXPECT_THAT(checker.problems(text), testing::IsEmpty()) << text;
    EXPECT_GT(checker.check(text).summary.held, 0U) << subject;
  }
}

TEST_F(Written, StrategiesAreAcceptedWhetherOrNotTheClaimIsTrue) {
  constexpr const char* relations[] = {"=", "!=", "<", "<=", ">", ">=", "||", "<|", "|>"};
  always([&] {
    const std::string first = any_game();
    const std::string text = checker.explain(formatted("{} {} {}", first, one_of(relations), any_game()), any_style());
    RC_ASSERT(text.find("play ") != std::string::npos && text.find("-> ...") == std::string::npos);
    assert_accepted(text);
  });
}

TEST_F(Written, ASpoiledValueIsCaughtAtItsStep) {
  always([&] {
    Lines lines = explained(any_game());
    const std::size_t step = line_with(lines, "  by ");
    lines[step].insert(lines[step].find("  by "), " + ^");
    const Lines found = checker.problems(joined(lines));
    RC_ASSERT(!found.empty() && found[0] == formatted("{}:false-claim", step + 1));
  });
}

TEST_F(Written, ASpoiledReasonIsCaughtAtItsStep) {
  // A step that keeps every option drops none, and one that drops some does not keep them all.
  const std::pair<std::string, std::string> changes[] = {{"domination", "definition"},
                                                         {"reversibility", "definition"},
                                                         {"reversibility", "translation"},
                                                         {"definition", "translation"}};
  int caught = 0;
  always([&] {
    Lines lines = explained(any_game());
    const auto& [right, wrong] = one_of(changes);
    const std::size_t step = line_with(lines, "by " + right);
    lines[step].replace(lines[step].find("by " + right) + 3, right.size(), wrong);
    const Lines found = checker.problems(joined(lines));
    RC_ASSERT(found == Lines{formatted("{}:wrong-rule", step + 1)} || (found.empty() && wrong == "translation"));
    caught += static_cast<int>(found.size());
  });
  EXPECT_GT(caught, 10);
}

TEST_F(Written, ASpoiledMoveIsCaughtAtItsLine) {
  always([&] {
    const std::string game = any_game();
    Lines lines = explained(formatted("{0} = canonical({0})", game));
    const std::size_t step = line_with(lines, " -> ");
    lines[step].insert(lines[step].find(" -> ") + 4, "1000 + ");
    RC_ASSERT(checker.problems(joined(lines)) == Lines{formatted("{}:illegal-move", step + 1)});
  });
}

TEST_F(Written, ADeletedCaseIsCaughtAndItsFixChecks) {
  always([&] {
    const std::string game = any_game();
    Lines lines = explained(formatted("{0} = canonical({0})", game));
    const std::string start = pick(0, 1) == 0 ? "  Left ->" : "  Right ->";
    // Earlier plays are its lemmas.
    const auto head =
        std::find_if(lines.rbegin(), lines.rend(), [](const std::string& line) { return line.starts_with("play "); });
    const auto rest =
        std::remove_if(head.base(), lines.end(), [&](const std::string& line) { return line.starts_with(start); });
    RC_PRE(head != lines.rend() && rest != lines.end() && rest != head.base());
    lines.erase(rest, lines.end());
    const Source spoiled("test.cgt", joined(lines));
    std::vector<Diagnostic> found = checker.check(spoiled.text()).diagnostics;
    std::erase_if(found, [](const Diagnostic& each) { return each.severity == Severity::info; });
    RC_ASSERT(found.size() == 1U && found[0].code == Code::missing_case && !found[0].fixes.empty());
    assert_accepted(spoiled.edited(found[0].fixes[0].edits));
  });
}

TEST_F(Written, EveryFixOfAClaimChecks) {
  constexpr const char* endings[] = {
      "= {}", "< {}", "=== {}", "? {}", "= ?", "= {} by simplicity", "= {} by domination"};
  std::map<std::string, int> fixes;
  always([&] {
    const std::string first = any_game();
    const std::string ending = one_of(endings);
    const Source claim("test.cgt", first + " " + formatted(fmt::runtime(ending), any_game()));
    for (const Diagnostic& diagnostic : checker.check(claim.text()).diagnostics) {
      for (const Fix& fix : diagnostic.fixes) assert_accepted(claim.edited(fix.edits));
      fixes[ending] += static_cast<int>(diagnostic.fixes.size());
    }
  });
  // A fix must not make a mistake vanish, so a false claim of form, or one with a reason, may well have none.
  for (const char* ending : {"= {}", "< {}", "? {}", "= ?"}) EXPECT_GT(fixes[ending], 0) << ending;
}

}  // namespace
}  // namespace cgt
