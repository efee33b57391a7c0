#pragma once

#include <string_view>
#include <vector>

#include "syntax/parse.h"

namespace cgt {

/// A text is `open` if it ends inside a bracket or a proof, or after an operator.
enum class TextEnd : std::uint8_t { closed, open };

/// Fills `parsed` from these parts of the text, by grammar/file.h.
TextEnd parse_blocks(std::string_view text, const std::vector<Span>& blocks, const Taken& taken, Parsed& parsed);

}  // namespace cgt
