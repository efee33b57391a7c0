#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cgt {

/// One line of source as several of at most `width` columns, which read as the one did. It is broken as far outside
/// brackets as it can be. A string or a number that is too long for a line stays whole.
std::vector<std::string> folded_source(std::string_view line, std::size_t width);

/// Words in lines of at most `width` columns.
std::vector<std::string> folded_prose(std::string_view text, std::size_t width);

}  // namespace cgt
