#pragma once

#include <string>
#include <string_view>

#include "base/source.h"
#include "cli/report/output.h"

namespace cgt::cli {

/// A diagnostic for a person: the message, the source with the span underlined, related places, notes and fixes.
std::string render(const Source& source, const Diagnostic& diagnostic, const Look& look);

/// "error[false-claim]: 1/4 - 1/2 is -1/4, not -1/2".
std::string render_headline(const Diagnostic& diagnostic, const Look& look);

}  // namespace cgt::cli
