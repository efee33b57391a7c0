#include "paper/formula_fix.h"

#include <algorithm>

#include "base/unicode.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "paper/typography.h"

namespace cgt {
namespace {

constexpr std::size_t longest_value = 400;

TexTokens tokens_of(std::string_view text, std::uint32_t from) {
  TexTokens tokens;
  TexReader reader(text, from);
  for (TexToken token = reader.next(); !token.text.empty(); token = reader.next()) tokens.push_back(token);
  return tokens;
}

/// The one link that `latex` makes if it is written at this place in the paper.
std::optional<FormulaChain> read_back(const FalseFormula& formula, const std::string& latex, Span place) {
  TexTokens tokens = tokens_of(latex, 0);
  for (TexToken& token : tokens) token.span = place;
  const std::optional<TexTokens> expanded = formula.macros.expanded(std::move(tokens));
  if (!expanded) return std::nullopt;
  std::vector<FormulaChain> chains;
  read_formula(
      *expanded, [](const std::string&) { return NameKind::unusable; }, false,
      [&](FormulaChain& chain) { chains.push_back(std::move(chain)); });
  if (chains.size() != 1 || chains[0].signs.size() != 1) return std::nullopt;
  const FormulaSide& side = chains[0].sides[0];
  return side.obstacle.empty() && side.unknown_name.empty() ? std::optional(std::move(chains[0])) : std::nullopt;
}

/// A side's span is of what is seen. This takes in the `\left` or `\bigl` before it, and is nothing if the rest would
/// not typeset without it.
std::optional<Span> replaceable(const Source& paper, Span side) {
  const std::string_view before = paper.text({paper.line(paper.line_of(side.begin)).begin, side.begin});
  if (const std::size_t command = before.rfind('\\'); command != std::string_view::npos) {
    const TexTokens tokens = tokens_of(before, static_cast<std::uint32_t>(command));
    if (tokens.size() == 1 && is_sized(tokens[0])) side.begin -= static_cast<std::uint32_t>(before.size() - command);
  }
  int braces = 0;
  int delimiters = 0;
  for (const TexToken& token : tokens_of(paper.text(side), 0)) {
    braces += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    delimiters += token.text == "\\left" ? 1 : token.text == "\\right" ? -1 : 0;
    if (braces < 0 || delimiters < 0) return std::nullopt;
  }
  return braces == 0 && delimiters == 0 ? std::optional(side) : std::nullopt;
}

/// Not so if one macro wrote a side and a sign.
bool has_separate_parts(const FormulaChain& chain) {
  for (std::size_t i = 0; i < chain.signs.size(); ++i) {
    const Span sign = chain.signs[i].span;
    const Span next = chain.sides[i + 1].span;
    if (chain.sides[i].span.end > sign.begin || (!next.empty() && sign.end > next.begin)) return false;
  }
  return true;
}

Fix writing(const Source& paper, Span place, const std::string& latex) {
  // A command would swallow a letter that came straight after it.
  const bool is_before_letter = TexToken{std::string_view(paper.text()).substr(place.end, 1), {}}.is_letter();
  return {"write " + shorten(latex, 60), {{place, is_before_letter ? latex + " " : latex}}};
}

std::optional<Fix> true_value(Wording& wording, const Link& link, const FalseFormula& formula) {
  const bool is_left =
      wording.is_literal(link.left_node, link.left) && !wording.is_literal(link.right_node, link.right);
  const std::size_t index = is_left ? formula.left : formula.right;
  const std::vector<FormulaSide>& sides = formula.chain.sides;
  const std::optional<Span> place = replaceable(formula.paper, sides[index].span);
  const auto value = short_value_text(wording.calc, is_left ? link.right : link.left, longest_value, Style::latex);
  if (!place || value.shortened) return std::nullopt;
  const std::optional<FormulaChain> read = read_back(formula, value.text + "=0", *place);
  if (!read) return std::nullopt;
  const std::string& text = read->sides[0].text;
  const auto fits = [&](std::size_t first) {
    const FormulaSide& other = sides[first == index ? first + 1 : first];
    if (!other.obstacle.empty() || !other.unknown_name.empty()) return true;
    const Relation relation = formula.chain.signs[first].relation;
    return (first == index ? formula.holds(text, relation, other.text) : formula.holds(other.text, relation, text)) !=
           false;
  };
  const bool is_true = formula.holds(text, Relation::equal, sides[is_left ? formula.right : formula.left].text) == true;
  if (!is_true || (index > 0 && !fits(index - 1)) || (index + 1 < sides.size() && !fits(index))) return std::nullopt;
  return writing(formula.paper, *place, value.text);
}

std::optional<Fix> true_sign(Wording& wording, const Link& link, const FalseFormula& formula) {
  if (formula.right != formula.left + 1) return std::nullopt;
  const Relation relation = true_relation(wording.calc, link);
  const std::string sign(sign_of(relation, Style::latex));
  const Span place = formula.chain.signs[formula.left].span;
  const std::optional<FormulaChain> read = read_back(formula, "0" + sign + " 0", place);
  if (!read || read->signs[0].relation != relation) return std::nullopt;
  return writing(formula.paper, place, sign);
}

}  // namespace

std::optional<Fix> fix_for_formula(Wording& wording, const Link& link, const FalseFormula& formula) {
  std::optional<Fix> fix;
  if (!has_separate_parts(formula.chain)) return fix;
  wording.extras.confirms([&] {
    if (link.relation == Relation::equal) fix = true_value(wording, link, formula);
    if (!fix) fix = true_sign(wording, link, formula);
    return true;
  });
  return fix;
}

}  // namespace cgt
