#include "random_claims.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>
#include <string_view>

namespace cgt::test {
namespace {

/// `$` and a letter stands for one of that letter's texts. Those before the empty one are for when depth has run out.
using Grammar = std::map<char, std::vector<std::string_view>>;

const Grammar& claim_grammar() {
  static const Grammar grammar = {
      {'c', {"0", "1", "1", "2", "3", "4", ""}},
      {'k',
       {"m", "n", "m", "n", "$c", "", "($k + $k)", "($k ⊕ $k)", "($i mod 3)", "abs($i)", "($k div 2)", "grundy($p)",
        "min($k, $k)", "mex($k, $k)", "($k - 1)", "birthday($g)", "mex(j for j in $c..$k)", "(m·n)"}},
      {'i',
       {"m", "n", "i", "i", "$c", "(-1)", "", "$k", "($i - $i)", "(2·$i)", "floor($x)", "ceil($x)", "($i mod $k)",
        "($i·$i)", "(-1)^$i", "max($i, $i)", "sum(j for j in $i..$k)", "[$c, $i, $i][$k]"}},
      {'x',
       {"x",
        "y",
        "x",
        "y",
        "(-x)",
        "$i",
        "(1/2)",
        "",
        "2^$i",
        "2^(-$k)",
        "($i/2^$k)",
        "($x + $x)",
        "($x - $x)",
        "($x/2)",
        "($x·$i)",
        "left_stop($g)",
        "right_stop($g)",
        "mean($g)",
        "temperature($g)",
        "($x/$x)",
        "left_wall($g, abs($x))",
        "right_wall($g, $x)",
        "abs($x)",
        "(if $t then $x else $x)",
        "(3^$k)"}},
      {'p',
       {"I", "J", "*$k", "*", "", "($p + $p)", "nim($k, $k)", "kayles($k)", "subtraction([1, 3], $k)",
        "{*j for j in 0..$k}", "($p : $p)", "wythoff($k, $c)", "($i·$p)"}},
      {'g',
       {"G",
        "H",
        "G",
        "S",
        "$x",
        "$x",
        "$x",
        "$p",
        "(^)",
        "({1 | 0})",
        "",
        "{$g | $g}",
        "{$g | $g}",
        "{$x | $x}",
        "{$g, $g | $g}",
        "{$g | }",
        "{ | $g}",
        "($g + $g)",
        "($g - $g)",
        "(-$g)",
        "($i·(^))",
        "($i·$g)",
        "(+-$x)",
        "($x + $i·(^) + *$k)",
        "tiny($g)",
        "miny($x)",
        "($g : $g)",
        "canonical($g)",
        "{left($g) | right($g)}",
        "{A + $g for A in left($g) | $g}",
        "{$g | j + $x for j in $i..$k}",
        "(if $t then $g else $g)",
        "hackenbush(\"B\"^$k + \"R\"^$k + \"B\"^$k)",
        "cutcake($k + 1, $k + 1)",
        "(^[$k + 1])",
        "(^<$k + 1>)",
        "cool($g, abs($x))",
        "heat($g, $x)"}},
      {'r', {"=", "=", "!=", "<", "<=", ">", ">=", "<>", "<|", "|>", ""}},
      {'o', {"=", "!=", "<", "<=", ">", ">=", ""}},
      {'t',
       {"$i $o $i",
        "$x $o $x",
        "$g $r $g",
        "",
        "$g $r $g",
        "$g $r $g",
        "$g $r $g",
        "$x $o $x",
        "$k $o $k",
        "is_number($g)",
        "is_integer($g)",
        "is_nimber($g)",
        "is_hot($g)",
        "is_switch($g)",
        "is_infinitesimal($g)",
        "is_all_small($g)",
        "($g in P)",
        "outcome($g) = outcome($g)",
        "$g === $g",
        "(not $t)",
        "($t or $t)",
        "any(A $r $g for A in left($g))",
        "all(B $r $g for B in right($g))",
        "any(j·j $o $i for j in $i..$k)",
        "($g in left($g))"}},
      {'T', {"", "$t", "$t", "$t where $t", "$t where $t", "$t iff $t", "$t implies $t"}},
  };
  return grammar;
}

const Grammar& recursion_grammar() {
  static const Grammar grammar = {
      {'c', {"0", "1", "2", "3", ""}},
      {'d', {"1", "1", "2", "3", "4", ""}},
      {'m',
       {"f(n - $d) where n >= $d", "f(n - k) for k in [$d, $d] where k <= n", "f(k) for k in $c..n-1",
        "f(k) + f(n - k) for k in 1..n-1", "f(n div 2) where n > $c", "f(n - 1) where n > 0", "$c", "*$c",
        "f(n - k) for k in 1..n where k mod $d = $c", "-f(n - 2) where n >= 2", "f(n + $c) where n = $d + 9", ""}},
      {'b',
       {"{$m | $m}", "{$m | $m}", "{$m, $m | $m}", "{$m}", "{$m, $m}", "{$m | }",
        "if n < $d then $c else if n = $d + 12 then $c else f(n - $d) + $c", "if n = $c then $c else {f(n - $d) | $c}",
        "mex(f(n - k) for k in [$d, $d] where k <= n)", ""}},
      {'v', {"$c", "n", "*n", "*(n mod $d)", "n div $d", "2^-n", "n·(^)", "f(n + $d)", "f(n + $d) - $c", "f(n)", ""}},
      {'r', {"=", "=", "!=", "<", "<=", ">", ">=", "<|", "|>", ""}},
      {'t', {"f(n) $r $v", "f(n) $r $v", "f(n) in P iff n mod $d = $c", "is_number(f(n))", "f(n) $r f(n + $d)", ""}},
      {'T', {"let f(n) = $b\n$t for all integers n >= $c", "let f(n) = $b\n$t for all integers n where n != $c", ""}},
  };
  return grammar;
}

std::string expanded(prove::Dice& dice, const Grammar& grammar, std::string_view pattern, int depth) {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '$') {
      text += pattern[i];
      continue;
    }
    const std::vector<std::string_view>& all = grammar.at(pattern[++i]);
    const auto leaves = static_cast<std::size_t>(std::ranges::find(all, "") - all.begin());
    const bool is_leaf = leaves + 1 == all.size() || (leaves > 0 && (depth <= 0 || dice.one_in(4)));
    const std::size_t place = is_leaf ? dice.below(leaves) : leaves + 1 + dice.below(all.size() - leaves - 1);
    text += expanded(dice, grammar, all[place], depth - 1);
  }
  return text;
}

/// Where the word stands, as no part of a longer one.
std::vector<std::size_t> places_of(std::string_view word, const std::string& text) {
  const auto is_letter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
  std::vector<std::size_t> places;
  for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    const bool is_within = (at > 0 && is_letter(text[at - 1])) || is_letter(text[at + word.size()]);
    if (!is_letter(word[0]) || !is_within) places.push_back(at);
  }
  return places;
}

}  // namespace

std::vector<std::string> theorems_in(const std::string& file) {
  std::vector<std::string> definitions;
  std::vector<std::string> theorems;
  std::istringstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("let ")) definitions.push_back(line);
    if (line.empty() || line.starts_with("let ") || line.find('#') != std::string::npos) continue;
    for (auto definition = definitions.rbegin(); definition != definitions.rend(); ++definition) {
      if (!places_of(definition->substr(4, definition->find('(') - 4), line).empty())
        line.insert(0, *definition + "\n");
    }
    theorems.push_back(line);
  }
  return theorems;
}

std::string with_a_slip(prove::Dice& dice, const std::string& theorem) {
  constexpr std::pair<std::string_view, std::string_view> twins[] = {
      {"0", "1"},
      {"1", "2"},
      {"2", "3"},
      {"0", "(-1)"},
      {"3", "4"},
      {" + ", " - "},
      {" < ", " <= "},
      {" > ", " >= "},
      {" <= ", " <| "},
      {" >= ", " |> "},
      {" = ", " >= "},
      {" < ", " <| "},
      {" || ", " > "},
      {"left", "right"},
      {"and", "or"},
      {"any", "all"},
      {"implies", "iff"},
      {"integers", "numbers"},
      {"numbers", "games"},
      {"P", "N"},
      {"G", "H"},
      {"m", "n"},
      {"x", "y"},
      {"a", "b"},
      {"impartial_games", "all_small_games"},
      {"all_small_games", "games"},
      {"^", "v"},
      {" + *", ""},
      {"not ", ""},
  };
  while (true) {
    auto [before, after] = dice.one_of(twins);
    if (!after.empty() && dice.one_in(2)) std::swap(before, after);
    const std::vector<std::size_t> places = places_of(before, theorem);
    if (!places.empty()) return std::string(theorem).replace(dice.one_of(places), before.size(), after);
  }
}

std::string random_claim(prove::Dice& dice) {
  constexpr std::pair<std::string_view, std::string_view> domains[] = {
      {"m", "naturals"},        {"n", "naturals"},        {"i", "integers"}, {"x", "numbers"},
      {"y", "numbers"},         {"G", "games"},           {"H", "games"},    {"I", "impartial_games"},
      {"J", "impartial_games"}, {"S", "all_small_games"},
  };
  std::string text = expanded(dice, claim_grammar(), "$T", dice.one_in(3) ? 4 : 3);
  std::string clauses;
  for (const auto& [name, domain] : domains) {
    if (!places_of(name, text).empty()) clauses += " for " + std::string(name) + " in " + std::string(domain);
  }
  return text.insert(std::min(text.find(" where "), text.size()), clauses);
}

std::string random_recursion(prove::Dice& dice) { return expanded(dice, recursion_grammar(), "$T", 0); }

}  // namespace cgt::test
