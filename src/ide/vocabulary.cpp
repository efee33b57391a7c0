#include "ide/vocabulary.h"

#include <algorithm>

#include "base/unicode.h"
#include "explain/quotation.h"

namespace cgt::ide {

std::string_view meaning_of(Reason reason) {
  constexpr std::string_view meanings[] = {
      "The two sides have the same Left options and the same Right options, by value",
      "One side is the other less some options, each no better for its player than one that stays",
      "One side comes from the other by bypassing reversible options",
      "One side is a number: the simplest that fits between the options of the other",
      "One side is a number plus a game that is not one, and the other has that number added to each option",
      "One side is a nimber: the least that is not among the options of the other",
      "A citation: only the claim itself is checked",
      "One side is the other with more options, each of no use to its player",
      "One side is a sum of nimbers or Nim heaps, and the other is their nim-sum",
      "A citation: only the claim itself is checked",
      "A citation: only the claim itself is checked"};
  static_assert(std::size(meanings) == static_cast<std::size_t>(Reason::theorem) + 1);
  return meanings[static_cast<int>(reason)];
}

std::string_view meaning_of(Relation relation) {
  constexpr std::string_view meanings[] = {"equal in value",
                                           "not equal",
                                           "less",
                                           "less or equal",
                                           "greater",
                                           "greater or equal",
                                           "confused: neither less, equal nor greater",
                                           "less or confused",
                                           "greater or confused",
                                           "identical in form",
                                           "a member, by value",
                                           "no member, by value",
                                           "a relation for the checker to fill in"};
  return meanings[static_cast<int>(relation)];
}

std::string heading_of(const Definition& definition) {
  return quotation(*definition.document, definition.document->statements()[definition.statement].span);
}

std::string remark_on(const Definition& definition) {
  constexpr std::size_t longest = 400;
  const Source& source = definition.document->source();
  const std::vector<Span>& comments = definition.document->tree().comments();
  const Span statement = definition.document->tree().span(definition.node);
  const auto words = [&](Span comment) {
    const std::string_view text = source.text(comment);
    return std::string(text.substr(std::min(text.find_first_not_of("# \t"), text.size())));
  };
  const auto below =
      std::partition_point(comments.begin(), comments.end(), [&](Span each) { return each.begin < statement.begin; });
  const std::uint32_t first_line = source.line_of(statement.begin);
  std::string remark;
  std::uint32_t line = first_line;
  for (auto above = below; above != comments.begin() && remark.size() < longest;) {
    const Span comment = *--above;
    if (source.line_of(comment.begin) + 1 != line) break;
    if (!definition.document->tree().tokens(source.line(--line)).empty()) break;
    remark.insert(0, words(comment) + (remark.empty() ? "" : " "));
  }
  if (remark.empty() && below != comments.end() && source.line_of(below->begin) == first_line) remark = words(*below);
  return shorten(remark, longest);
}

}  // namespace cgt::ide
