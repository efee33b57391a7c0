#pragma once

#include <string>

#include "syntax/parse.h"

namespace cgt::test {

/// The nodes, tokens, comments and messages of a parse, with their places, for comparing two.
std::string everything_in(const Parsed& parsed);

}  // namespace cgt::test
