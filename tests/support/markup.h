#pragma once

// Source text with places marked in it: ‸ is a cursor, and « » go round a span. The usual ^ and [[ ]] are notation.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/span.h"

namespace cgt::test {

struct Markup {
  explicit Markup(std::string_view marked);

  /// The one cursor. Throws if there is none.
  std::uint32_t cursor() const { return cursors.at(0); }
  /// The cursor or, failing that, the first span.
  Span selection() const { return cursors.empty() ? spans.at(0) : Span{cursor(), cursor()}; }

  std::string text;  ///< Without the marks.
  std::vector<std::uint32_t> cursors;
  std::vector<Span> spans;
};

/// The text with « » round each span, so that a failure shows where they are.
std::string with_spans(std::string_view text, const std::vector<Span>& spans);

}  // namespace cgt::test
