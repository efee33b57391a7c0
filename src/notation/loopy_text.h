#pragma once

#include "loopy/form.h"
#include "notation/page.h"

namespace cgt {

/// Source for the very form; for a value, use its `plain_form`. A cycle that is longer than a pass needs a `let loopy`,
/// so in a text that is not full it is cut short.
Printed loopy_text(Page& page, loopy::Form g);

/// "D", "N_hat" or "L".
std::string_view name_of(loopy::Outcome outcome);

}  // namespace cgt
