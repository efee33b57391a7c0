#pragma once

// The theorems that give the values of built-in rulesets.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "prove/terms/term.h"

namespace cgt::prove {

/// Of runs of these colours, from the ground up: all blue or red, or one green.
Term stalk_value(std::string_view colours, const std::vector<Term>& lengths);

/// The number that a cake of so many rows is worth.
Term cutcake_row(const Integer& rows, Term columns);

/// Gives a formula to a function of one heap, if its values are seen to repeat for so many heaps from the preperiod on
/// that, by the theorem, they always do.
void give_periodic_values(Function& function, const std::string& theorem,
                          const std::function<std::size_t(std::size_t preperiod, std::size_t period)>& repeats_needed);

}  // namespace cgt::prove
