#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace cgt::cli {

/// docs/diagnostics.md, which the build compiles in.
extern const char diagnostics_page[];

/// What the manual says of a code, without its heading and its links.
std::string manual_entry(Code code);

/// On one line.
std::string first_paragraph(std::string_view text);

}  // namespace cgt::cli
