#include "support/markup.h"

#include <map>

namespace cgt::test {

Markup::Markup(std::string_view marked) {
  const auto take = [&](std::string_view mark) {
    if (!marked.starts_with(mark)) return false;
    marked.remove_prefix(mark.size());
    return true;
  };
  while (!marked.empty()) {
    const auto here = static_cast<std::uint32_t>(text.size());
    if (take("‸")) {
      cursors.push_back(here);
    } else if (take("«")) {
      spans.push_back({here, here});
    } else if (take("»")) {
      spans.back().end = here;
    } else {
      text += marked[0];
      marked.remove_prefix(1);
    }
  }
}

std::string with_spans(std::string_view text, const std::vector<Span>& spans) {
  std::map<std::uint32_t, std::string> marks;
  for (const Span span : spans) {
    marks[span.begin] += "«";
    marks[span.end] += "»";
  }
  std::string marked(text);
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) marked.insert(mark->first, mark->second);
  return marked;
}

}  // namespace cgt::test
