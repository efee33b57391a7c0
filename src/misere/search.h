#pragma once

#include <span>

#include "misere/parts.h"

namespace cgt::misere {

/// Whether the player, moving first, wins a sum of parts: by a search that stops at the first winning move.
bool wins_by_search(Calculator& calc, std::span<const Part> sum, Player player);

}  // namespace cgt::misere
