#include "cli/report/manual.h"

#include <algorithm>

#include "base/format.h"

namespace cgt::cli {

std::string manual_entry(Code code) {
  const std::string_view page = diagnostics_page;
  const std::string heading = formatted("\n### {}\n\n", name_of(code));
  const std::size_t start = page.find(heading);
  if (start == std::string_view::npos) return std::string(meaning_of(code));
  const std::string_view rest = page.substr(start + heading.size());
  std::string entry(rest.substr(0, rest.find("\n\n##")));
  if (entry.starts_with('|')) entry = formatted("{}\n\n{}", meaning_of(code), entry);
  // `[text](page.md)` leads nowhere outside the manual, so only its text stays.
  for (std::size_t middle = 0; (middle = entry.find("](")) != std::string::npos;) {
    entry.erase(middle, entry.find(')', middle) + 1 - middle);
    if (const std::size_t opener = entry.rfind('[', middle); opener != std::string::npos) entry.erase(opener, 1);
  }
  return entry;
}

std::string first_paragraph(std::string_view text) {
  std::string paragraph(text.substr(0, text.find("\n\n")));
  std::replace(paragraph.begin(), paragraph.end(), '\n', ' ');
  return paragraph;
}

}  // namespace cgt::cli
