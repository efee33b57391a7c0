#pragma once

// The cgt text inside a Markdown or TeX file, and the prose around it.

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/source.h"

namespace cgt {

struct Embedded {
  /// The file's text at its own offsets, with blanks for the `>` of block quotes.
  std::string text;
  /// The insides of the `cgt` fences or environments.
  std::vector<Span> blocks;
  /// What is no prose, and so holds no formula: code, verbatim text, comments and those blocks. In order.
  std::vector<Span> hidden;
  std::vector<Diagnostic> faults;
};

Embedded scan_markdown(const Source& source);
Embedded scan_tex(std::string_view text);

}  // namespace cgt
