#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/source.h"

namespace cgt {

struct Indentation {
  std::size_t step = 2;       ///< Columns for one level.
  std::size_t tab_width = 4;  ///< Columns from one tab stop to the next.
  bool with_tabs = false;
};

/// The edits, in order, that tidy spacing and indentation. They touch only blanks, never change the tree, and leave
/// alone broken statements and whatever is outside the cgt blocks of a Markdown or TeX file.
std::vector<Edit> formatting_edits(const Source& source, const Indentation& indentation = {});

/// The text after those edits. Formatting it again changes nothing.
std::string format_source(const Source& source);

}  // namespace cgt
