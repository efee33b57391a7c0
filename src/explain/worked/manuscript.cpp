#include "explain/worked/manuscript.h"

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "explain/phrases.h"
#include "explain/worked/fold.h"

namespace cgt {
namespace {

// It is within 100 columns even when an editor indents it into a proof.
constexpr std::size_t page_width = 96;
constexpr std::size_t widest_aligned = 44;

}  // namespace

std::string Manuscript::call(std::string_view builtin, const std::string& arguments) const {
  return formatted("{}({})", scope_.builtin(builtin), arguments);
}

void Manuscript::write_definitions() {
  const std::string definitions = glossary_.take_definitions();
  for (std::size_t at = 0, end = 0; at < definitions.size(); at = end + 1) {
    end = definitions.find('\n', at);
    line(std::string_view(definitions).substr(at, end - at));
  }
}

void Manuscript::paragraph(std::string_view comment) {
  if (!text_.empty()) text_ += '\n';
  write_definitions();
  if (!comment.empty()) this->comment(comment);
}

void Manuscript::comment(std::string_view text, std::string_view margin) {
  for (const std::string& words : folded_prose(printable(text), page_width - margin.size() - 2)) {
    text_ += formatted("{}# {}\n", margin, words);
  }
}

void Manuscript::figure(const std::vector<std::string>& rows) {
  for (const std::string& row : rows) text_ += formatted("#   {}\n", row);
}

void Manuscript::line(std::string_view text) {
  calc().poll();
  for (const std::string& piece : folded_source(text, page_width)) text_.append(piece).append("\n");
}

void Manuscript::claim(const std::string& text, const std::string& remark) {
  write_definitions();
  if (remark.empty()) return line(text);
  const std::string both = formatted("{}  # {}", text, printable(remark));
  if (display_width(both) <= page_width) return line(both);
  comment(remark);
  line(text);
}

void Manuscript::equation(const std::vector<std::string>& sides, const std::string& remark) {
  std::string text = sides[0];
  for (std::size_t i = 1; i < sides.size(); ++i) {
    if (without_blanks(sides[i]) != without_blanks(sides[i - 1])) text += " = " + sides[i];
  }
  subjects_.insert(sides[0]);
  claim(text, remark);
}

void Manuscript::conclude(const std::string& subject, const std::string& text) {
  if (subjects_.insert(subject).second) claim(text, "");
}

void Manuscript::chain(const std::string& first, const std::vector<Step>& steps) {
  const auto reason_of = [](const Step& step) { return step.reason.empty() ? "" : formatted("  by {}", step.reason); };
  std::size_t width = 0;
  std::size_t reason_width = 0;
  for (const Step& step : steps) {
    if (display_width(step.text) <= widest_aligned) width = std::max(width, display_width(step.text));
    reason_width = std::max(reason_width, reason_of(step).size());
  }
  write_definitions();
  line(first);
  for (const Step& step : steps) {
    const std::string padding(width - std::min(width, display_width(step.text)), ' ');
    const std::string reason = reason_of(step);
    const std::string whole = formatted("  = {}{}{:{}}  # {}", step.text, padding, reason, reason_width, step.comment);
    if (display_width(whole) <= page_width) {
      line(whole);
      continue;
    }
    comment(step.comment, "  ");
    const std::vector<std::string> pieces = folded_source("  = " + step.text, page_width - reason.size());
    for (const std::string& piece : pieces) text_.append(&piece == pieces.data() ? "" : "\n").append(piece);
    text_.append(reason.empty() ? "" : padding + reason).append("\n");
  }
}

}  // namespace cgt
