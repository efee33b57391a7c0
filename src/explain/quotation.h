#pragma once

#include <string>

#include "bind/document.h"

namespace cgt {

/// The user's own text for a message or a comment: on one line, without comments, and shortened if it is long.
std::string quotation(const Document& document, Span span);

}  // namespace cgt
