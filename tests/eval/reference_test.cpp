// docs/builtins.md is written from the table of built-ins. CGT_UPDATE=1 rewrites it. Its examples are run with the
// rest of the manual's.

#include <gmock/gmock.h>

#include <cctype>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "support/paths.h"

namespace cgt {
namespace {

std::string escaped(std::string_view text, std::string_view signs) {
  std::string result;
  for (const char c : text) result.append(signs.find(c) == std::string_view::npos ? "" : "\\") += c;
  return result;
}

std::string signatures(std::string_view text) {
  const std::size_t end = text.find(") or ");
  if (end == std::string_view::npos) return formatted("`{}`", escaped(text, "|"));
  return signatures(text.substr(0, end + 1)) + ", " + signatures(text.substr(end + 5));
}

std::string reference_page() {
  std::string page =
      "# Built-ins\n\n<!-- Written by tests/eval/reference_test.cpp from the table of built-ins. -->\n\n"
      "Names match in any letter case, with or without underscores. The functions of values, temperature and\n"
      "infinitesimals answer for the canonical form. [Rulesets](rulesets.md) says how boards are written.\n";
  const std::span<const Builtin> all = builtins();
  for (auto first = all.begin(), last = first; first != all.end(); first = last) {
    std::string examples;
    page += formatted("\n## {}{}\n\n| Call | Meaning |\n|---|---|\n", static_cast<char>(std::toupper(first->group[0])),
                      first->group.substr(1));
    for (; last != all.end() && last->group == first->group; ++last) {
      page += formatted("| {} | {} |\n", signatures(last->signature), escaped(last->meaning, "|*<"));
      examples += formatted("{}\n", last->example);
    }
    page += formatted("\n```cgt\n{}```\n", examples);
  }
  return page;
}

TEST(Builtins, NoneHidesAnother) {
  for (const Builtin& builtin : builtins()) {
    EXPECT_EQ(vocabulary().find(builtin.name) - vocabulary().words().data(), &builtin - builtins().data())
        << builtin.name;
  }
}

TEST(Builtins, TheReferencePageIsCurrent) {
  const std::string path = test::source_dir() + "/docs/builtins.md";
  if (std::getenv("CGT_UPDATE") != nullptr) std::ofstream(path) << reference_page();
  std::stringstream stored;
  stored << std::ifstream(path).rdbuf();
  EXPECT_EQ(stored.str(), reference_page());
}

TEST(Builtins, EachExampleUsesItsFunction) {
  for (const Builtin& builtin : builtins())
    EXPECT_THAT(std::string(builtin.example), testing::HasSubstr(std::string(builtin.name)));
}

}  // namespace
}  // namespace cgt
