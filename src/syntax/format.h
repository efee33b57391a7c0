#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/source.h"

namespace cgt {

/// The edits, in order, that tidy spacing and indentation. They touch only blanks, never change the tree, and leave
/// alone broken statements and whatever is outside the cgt blocks of a Markdown or TeX file.
std::vector<Edit> formatting_edits(const Source& source);

/// The text after those edits. Formatting it again changes nothing.
std::string format_source(const Source& source);

}  // namespace cgt
