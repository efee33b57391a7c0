#pragma once

#include "rules/patterns/compiled.h"

namespace cgt::rules {

/// What the rules alone show about the end of play, on every board.
enum class Termination : std::uint8_t {
  unproved,
  by_places,  ///< Some moves only shift letters, but always onwards.
  by_counts,  ///< Every move uses something up.
};

Termination termination_of(Calculator& calc, const CompiledPatterns& patterns);

}  // namespace cgt::rules
