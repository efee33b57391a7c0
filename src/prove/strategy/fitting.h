#pragma once

// Finds a formula for a sequence. Nothing here is trusted: what it writes is read back, and then proved.

#include <optional>
#include <string>
#include <vector>

#include "prove/translate/symbolic.h"

namespace cgt::prove {

/// In cgt, for concrete numbers, games, truths or outcomes at `variable` = `first`, `first` + 1, …. It may be
/// eventually periodic, plus a linear part; or geometric, or quadratic. It has no name that a definition could hide,
/// but for those in games and outcomes.
std::optional<std::string> fit(const std::vector<Symbolic>& values, const Integer& first, const std::string& variable);

}  // namespace cgt::prove
