#include "eval/random_programs.h"

#include <map>
#include <string_view>
#include <vector>

#include "support/random_games.h"

namespace cgt::test {
namespace {

using Patterns = std::vector<std::string_view>;

// In a pattern, `@` and a letter stand for a random part of that kind, and `$` for the pattern's own new variable,
// which parts with a capital letter may use. The kinds are integers, small naturals, truths, lists, strings (w),
// impartial games (m) and any games. `#` is any variable.
const std::map<char, Patterns> leaves = {
    {'i', {"0", "1", "2", "7", "(-3)", "300", "4611686018427387903", "(-4611686018427387904)", "#", "#", "#"}},
    {'s', {"0", "1", "2", "3", "5", "(# mod 6)"}},
    {'t', {"true", "false", "(# < 2)"}},
    {'l', {"[]", "[2, 1]", "[#, 250, #]", "(1..20)"}},
    {'w', {R"("")", R"("a")", R"("abca")", R"("é↑")"}},
    {'m', {"0", "(*)", "(*2)", "(*3)"}},
    {'g', {"0", "1", "(-1/2)", "(*)", "(^)", "#"}},
};

const std::map<char, Patterns> compounds = {
    {'i',
     {"(@i + @i)",
      "(@i - @i - @i)",
      "(@i * @i)",
      "(@i div @i)",
      "(@i mod 5)",
      "(@s ⊕ @s)",
      "(-@i)",
      "len(@l)",
      "len(@w)",
      "@l[@s]",
      "(if @t then @i else @i)",
      "sum(@I for $ in @l)",
      "min(@i, @i)",
      "max(@l + [0])",
      "max(@I for $ in 0..@s)",
      "xor(@s, @i)",
      "mex{@S for $ in 0..@s}",
      "mex(@s, @s)",
      "grundy(@m)",
      "len(h(@s))",
      "f(@s)",
      "count_down(@l)",
      "abs(@i)",
      "(@i + 1 + 2 + 3 - @i + 5 + 6 - 7 + @i + 9)",
      "len(left(@g + @g))",
      "len({@I for $ in 0..@s})",
      "sum(@I for k in 1..2 with $ = @i)"}},
    {'s', {"((@s + @s) mod 6)", "(len(@l) mod 4)", "(@s)"}},
    {'t',
     {"(@i < @i)",
      "(@i >= @i)",
      "(@i != @i)",
      "(@i <= @i < @i)",
      "(@t and @t)",
      "(@t or @t or @t)",
      "(not @t)",
      "(@t implies @t implies @t)",
      "(@t iff @t iff @t)",
      "(@l = @l)",
      "(@w = @w)",
      "(@i in @l)",
      "(@m = @m)",
      "(@m != @m)",
      "(@m in P)",
      "(@m not in N)",
      "(outcome(@m) = N)",
      "(@g <= @g)",
      "(@g || @g)",
      "(@g === @g)",
      "(@m === @m)",
      "(@g = @m)",
      "all(@T for $ in @l)",
      "any(@T for $ in 0..@s where @T)",
      "is_impartial(@g)",
      "(h(@s) = [@m, @m])"}},
    {'l',
     {"[@i, @i]", "(@l + @l)", "@l[@s..@s]", "[@I for $ in @s..@s]", "[$ for $ in @l where @T]", "sorted(@l)",
      "reverse(@l)", "(@s..@s)", "[@i]^@s", "[@I for $ in 4611686018427387903..4611686018427387904]", "same(@l)"}},
    {'w', {"(@w + @w)", "@w[@s..@s]", "@w^@s", "reverse(@w)", "same(@w)", R"(replace(@w, "a", @w))"}},
    {'m',
     {"h(@s)", "h(@s)", "(@m + @m)", "(@m - @m + @m)", "sum(@M for $ in 1..@s)", "(if @t then @m else @m)", "(*(@s))",
      "nim(@s, @s)", "cram(2, @s + 1)", "same(@m)", "(-@m)", "(2 * @m)"}},
    {'g',
     {"p(@s)", "p(@s)", "(@g + @g)", "(@g - @g)", "{@g, @g | @g}", "{@G for $ in 0..@s | }", "(@g : 1)", "(@m + 0)",
      "canonical(@g)", "same(@g)", "{ | left(@g)}"}},
};

class ProgramWriter {
 public:
  explicit ProgramWriter(int oddity) : oddity_(oddity) {}

  /// A function's body may call only those above it, and itself as its pattern says.
  std::string definition(std::string_view pattern, std::string_view name) {
    variables_ = {"n"};
    std::string text = filled(pattern, 2);
    undefined_.erase(undefined_.find(name), name.size());
    variables_.clear();
    return text + "\n";
  }

  std::string part(char kind, int depth) {
    if (pick(1, oddity_) == 1) kind = "ilwtg"[pick(0, 4)];
    const Patterns& patterns = (depth > 0 && pick(0, 4) > 0 ? compounds : leaves).at(kind);
    const std::string_view pattern = patterns[pick(0, static_cast<int>(patterns.size()) - 1)];
    for (const char name : undefined_) {
      if (pattern.find(std::string{name, '(', '@'}) != std::string_view::npos) return part(kind, 0);
    }
    return filled(pattern, depth - 1);
  }

 private:
  std::string filled(std::string_view pattern, int depth) {
    const std::string own = "x" + std::to_string(++variable_count_);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] == '$') {
        text += own;
      } else if (pattern[i] == '#') {
        text += variables_.empty() ? "4" : variables_[pick(0, static_cast<int>(variables_.size()) - 1)];
      } else if (pattern[i] == '@') {
        const bool sees_own = pattern[++i] < 'a';
        if (sees_own) variables_.push_back(own);
        text += part(static_cast<char>(pattern[i] | 0x20), depth);
        if (sees_own) variables_.pop_back();
      } else {
        text += pattern[i];
      }
    }
    return text;
  }

  int oddity_;
  int variable_count_ = 0;
  std::string undefined_ = "fhp";
  std::vector<std::string> variables_;
};

}  // namespace

std::string random_program(int oddity) {
  const auto one_of = [](const Patterns& patterns) { return patterns[pick(0, static_cast<int>(patterns.size()) - 1)]; };
  ProgramWriter writer(oddity);
  std::string text =
      "let same(x) = x\nlet count_down(xs) = if xs = [] then 0 else xs[1] - count_down(xs[2..len(xs)])\n";
  text += writer.definition(
      one_of({"let f(n) = if n <= 0 then @i else f(n - 1) + @i mod 9", "let f(n) = mex(f($) for $ in 0..n-1 where @T)",
              "let f(n) = if n = 5 then f(@s) else @i"}),
      "f");
  text += writer.definition(one_of({"let h(n) = {h($) for $ in 0..n-1 where @T}",
                                    "let h(n) = {h($) + h(n - 1 - $) + @M for $ in 0..n-1 where $ < 2}",
                                    "let h(n) = if n < 2 then {@m} else {h(n - 1), (if @t then h(n - 2) else @m)}",
                                    "let h(n) = {sum(h($) for $ in 0..j where @T) for j in 0..min(n, 3) - 1}"}),
                            "h");
  text +=
      writer.definition(one_of({"let p(n) = {p($) for $ in 0..n-1 where @T | p($) + @G for $ in n-2..n-1 where $ >= 0}",
                                "let p(n) = {p($) + j for $ in 0..n-1, j in 0..2 | @i mod 3 + $ for $ in 9..12}",
                                "let p(n) = if n = 0 then @g else {p(n - 1) | @g}"}),
                        "p");
  for (const char kind : std::string_view("iiitttlwmmg")) text += writer.part(kind, 3) + "\n";
  return text;
}

}  // namespace cgt::test
