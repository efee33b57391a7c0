#include "explain/worked/manuscript.h"

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"

namespace cgt {
namespace {

constexpr std::size_t widest_aligned = 56;

}  // namespace

void Manuscript::paragraph(std::string_view comment) {
  if (!text_.empty()) text_ += '\n';
  text_ += glossary_.take_definitions();
  if (!comment.empty()) this->comment(comment);
}

void Manuscript::comment(std::string_view text) { text_ += formatted("# {}\n", printable(text)); }

void Manuscript::line(std::string_view text) { text_.append(text).append("\n"); }

void Manuscript::chain(const std::string& first, const std::vector<Step>& steps) {
  std::size_t width = 0;
  std::size_t reason_width = 0;
  for (const Step& step : steps) {
    if (display_width(step.text) <= widest_aligned) width = std::max(width, display_width(step.text));
    reason_width = std::max(reason_width, step.reason.size());
  }
  line(first);
  for (const Step& step : steps) {
    const std::string padding(width - std::min(width, display_width(step.text)), ' ');
    line(formatted("  = {}{}  by {:{}}  # {}", step.text, padding, step.reason, reason_width, step.comment));
  }
}

}  // namespace cgt
