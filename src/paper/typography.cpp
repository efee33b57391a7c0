#include "paper/typography.h"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <string>
#include <utility>

#include "base/error.h"

namespace cgt {
namespace {

using Tokens = std::span<const TexToken>;

/// Removes the first token, or the first group, and gives its inside.
Tokens take_group(Tokens& rest) {
  if (rest.empty()) return rest;
  std::size_t end = 0;
  for (int depth = 0; end < rest.size() && (end == 0 || depth > 0); ++end) {
    depth += rest[end].text == "{" ? 1 : rest[end].text == "}" ? -1 : 0;
  }
  const bool is_braced = rest[0].text == "{" && end > 1;
  const Tokens inside = is_braced ? rest.subspan(1, end - (rest[end - 1].text == "}" ? 2 : 1)) : rest.first(1);
  rest = rest.subspan(end);
  return inside;
}

bool take(Tokens& rest, std::string_view text) {
  if (rest.empty() || rest[0].text != text) return false;
  rest = rest.subspan(1);
  return true;
}

bool has_outer_braces(Tokens tokens) {
  int depth = 0;
  for (const TexToken& token : tokens) {
    if (depth == 0 && is_one_of(token, {"|", "\\|", "\\mid", "\\vert"})) return false;
    depth += is_one_of(token, {"\\{", "\\lbrace"}) ? 1 : is_one_of(token, {"\\}", "\\rbrace"}) ? -1 : 0;
  }
  return true;
}

std::string spelled(Tokens tokens) {
  std::string text;
  for (const TexToken& token : tokens) text += token.text;
  return text;
}

/// Whether a length is plainly a quad or more.
bool is_wide(const std::string& length) {
  constexpr std::pair<std::string_view, double> quads[] = {{"em", 1},   {"ex", 2.3},  {"pt", 10},
                                                           {"mm", 3.5}, {"cm", 0.35}, {"in", 0.14}};
  const std::size_t digits = std::min(length.find_first_not_of("-.0123456789"), length.size());
  const double amount = std::strtod(std::string(length.substr(0, digits)).c_str(), nullptr);
  const std::string_view unit = std::string_view(length).substr(digits);
  return std::any_of(std::begin(quads), std::end(quads),
                     [&](const auto& quad) { return unit == quad.first && amount >= quad.second; });
}

class Typesetter {
 public:
  TexTokens result;

  void set(Tokens rest, std::size_t depth = 0) {
    if (depth > limits::bracket_depth / 10) return add("\\toodeep", rest.empty() ? Span{} : rest[0].span);
    while (!rest.empty()) {
      const TexToken token = rest[0];
      if (token.text == "{") {
        set(take_group(rest), depth + 1);
        continue;
      }
      rest = rest.subspan(1);
      if (skip_unseen(token, rest)) continue;
      if (is_one_of(token, {"\\text", "\\textrm", "\\textit", "\\textbf", "\\textnormal", "\\mbox", "\\hbox",
                            "\\intertext"})) {
        set_text(token, take_group(rest));
      } else if (is_one_of(token, {"\\stackrel", "\\overset"})) {
        // What stands over a sign may be "def", or a question mark, or a reason.
        const std::string above = spelled(take_group(rest));
        add(above.find("def") != std::string::npos ? ":" : "\\text", token.span);
      } else if (is_one_of(token, {"\\begin", "\\end"})) {
        set_edge(token, rest);
      } else if (token.text == "\\hspace") {
        take(rest, "*");
        add(is_wide(spelled(take_group(rest))) ? "\\quad" : "\\hspace", token.span);
      } else if (is_one_of(token, {"\\qquad", "\\hfill", "\\hfil"})) {
        add("\\quad", token.span);
      } else if (token.text == "\\combgame") {
        const Tokens inside = take_group(rest);
        if (!has_outer_braces(inside)) add("\\{", token.span);
        set(inside, depth + 1);
        if (!has_outer_braces(inside)) add("\\}", inside.back().span);
      } else {
        if (spaces_ > 1) add("\\hspace", token.span);
        result.push_back(token);
        result.back().spaced |= std::exchange(spaces_, 0) > 0;
        const bool is_tiny = is_one_of(token, {"\\cgtiny", "\\cgminy"}) && !rest.empty() && rest[0].text == "{";
        const int count = is_one_of(token, {"\\frac", "\\tfrac", "\\dfrac"}) ? 2
                          : is_one_of(token, {"^", "_"}) || is_tiny          ? 1
                                                                             : 0;
        for (int i = 0; i < count && !rest.empty(); ++i) set_argument(rest, depth);
      }
    }
  }

 private:
  void add(std::string_view text, Span span) { result.push_back({text, span}); }

  /// A lone word of mathematics is not prose.
  void set_text(const TexToken& command, Tokens inside) {
    const std::string word = spelled(inside);
    if (word == "(mod") add("(", command.span);
    if (word == "mod" || word == "(mod") return add("\\mod", command.span);
    add(word == "mex" ? "\\mex" : "\\text", command.span);
  }

  void set_edge(const TexToken& token, Tokens& rest) {
    const std::string name = spelled(take_group(rest));
    const bool opens = token.text == "\\begin";
    const bool is_rows =
        name.starts_with("align") || name.starts_with("gather") || name.starts_with("equation") || name == "split";
    if (opens && is_rows && rest.size() > 2 && spelled(rest.first(3)).find_first_of("tbc") == 1 && rest[2].text == "]")
      rest = rest.subspan(3);
    if (opens && name == "alignedat") take_group(rest);
    add(is_rows ? "\\\\" : opens ? "(" : "\\end", token.span);
  }

  void set_argument(Tokens& rest, std::size_t depth) {
    const Tokens before = rest;
    add("{", rest[0].span);
    set(take_group(rest), depth + 1);
    add("}", before[before.size() - rest.size() - 1].span);
  }

  bool skip_unseen(const TexToken& token, Tokens& rest) {
    if (is_one_of(token, {"\\label", "\\tag", "\\phantom", "\\vphantom", "\\hphantom", "\\color"})) {
      take(rest, "*");
      take_group(rest);
      return true;
    }
    if (is_sized(token)) return take(rest, "."), true;
    if (token.text == "\\\\" && !rest.empty() && rest[0].text == "[" && !rest[0].spaced) {
      while (!rest.empty() && !take(rest, "]")) rest = rest.subspan(1);
    }
    if (is_one_of(token,
                  {"\\,", "\\;", "\\:", "\\ ", "\\\n", "\\\r", "~", "\u00a0", "\\space", "\\enspace", "\\thinspace"})) {
      return ++spaces_, true;
    }
    return is_one_of(token, {"\\!", "\\nonumber", "\\notag", "\\displaystyle", "\\textstyle", "\\qedhere", "\\xspace",
                             "\\relax", "\\mathrel", "\\mathbin", "\\mathord", "\\mathop", "\\ensuremath", "\\mathrm",
                             "\\mathit", "\\operatorname", "\\boxed", "\\allowbreak"});
  }

  int spaces_ = 0;
};

}  // namespace

bool is_one_of(const TexToken& token, std::initializer_list<std::string_view> texts) {
  return std::find(texts.begin(), texts.end(), token.text) != texts.end();
}

bool is_sized(const TexToken& token) {
  std::string_view name = token.text;
  if (name.ends_with('l') || name.ends_with('r') || name.ends_with('m')) name.remove_suffix(1);
  return is_one_of(token, {"\\left", "\\right", "\\middle"}) ||
         is_one_of({name, {}}, {"\\big", "\\Big", "\\bigg", "\\Bigg"});
}

TexTokens visible_tokens(const TexTokens& formula) {
  Typesetter typesetter;
  typesetter.set(formula);
  return std::move(typesetter.result);
}

}  // namespace cgt
