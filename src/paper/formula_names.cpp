#include "paper/formula_names.h"

#include <algorithm>
#include <functional>
#include <span>

#include "paper/formulas.h"
#include "paper/macros.h"
#include "paper/side.h"
#include "paper/typography.h"
#include "syntax/names.h"
#include "syntax/parse.h"

namespace cgt {
namespace {

/// Where these tokens were typed. A macro's argument has the macro's span, but its text is still part of `text`.
std::optional<Span> typed_at(std::span<const TexToken> tokens, std::string_view text) {
  std::optional<Span> whole;
  for (const TexToken& token : tokens) {
    const std::less<> is_before;
    if (is_before(token.text.data(), text.data()) || !is_before(token.text.data(), text.data() + text.size())) continue;
    const auto begin = static_cast<std::uint32_t>(token.text.data() - text.data());
    const Span span{begin, begin + static_cast<std::uint32_t>(token.text.size())};
    whole = whole ? join(*whole, span) : span;
  }
  // The braces of a subscript are not among the tokens that were typed.
  const auto count = [&](char c) { return std::count(&text[whole->begin], &text[whole->begin] + whole->size(), c); };
  if (whole && count('{') > count('}') && text.substr(whole->end).starts_with('}')) ++whole->end;
  return whole;
}

}  // namespace

std::vector<FormulaName> names_in_formulas(const Source& paper, const FileSystem& files, Budget& budget) {
  if (file_type_of(paper.path()) == FileType::cgt) return {};
  const bool is_markdown = file_type_of(paper.path()) == FileType::markdown;
  const Embedded file = is_markdown ? scan_markdown(paper) : scan_tex(paper.text());
  Macros macros(paper, file.hidden, files, budget);
  std::vector<FormulaName> names;
  for (const Span formula : find_formulas(file, is_markdown)) {
    TexTokens typed;
    TexReader reader(std::string_view(file.text).substr(0, formula.end), formula.begin);
    for (TexToken token = reader.next(); !token.text.empty(); token = reader.next()) typed.push_back(token);
    const TexTokens tokens = visible_tokens(macros.expanded(typed).value_or(typed));
    for (std::size_t last = 0; last < tokens.size(); ++last) {
      if (!starts_name(tokens, last)) continue;
      const std::size_t first = last;
      std::string name = read_name(tokens, last);
      const std::optional<Span> span = typed_at(std::span(tokens).subspan(first, last - first + 1), file.text);
      const bool is_spelled = span && normal_name(paper.text(*span)) == name;
      names.push_back({std::move(name), is_spelled ? *span : tokens[first].span, !is_spelled});
    }
  }
  return names;
}

}  // namespace cgt
