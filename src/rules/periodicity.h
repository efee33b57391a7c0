#pragma once

#include <cstddef>
#include <string_view>

#include "game/datum.h"
#include "game/engine.h"

namespace cgt {

/// Heaps n and n + period have the same Grundy value for every n >= preperiod. Both are the least possible.
struct Periodicity {
  std::size_t preperiod = 0;
  std::size_t period = 0;
};

/// Computes the Grundy values of an octal game such as "0.137" until the periodicity theorem of Guy and Smith applies,
/// or the Budget runs out. A bad code throws DomainError for argument 0.
Periodicity octal_periodicity(Calculator& calc, std::string_view code);

/// The same for the subtraction game with this list of amounts, whose values are always periodic in the end.
Periodicity subtraction_periodicity(Calculator& calc, const Datum& amounts);

}  // namespace cgt
