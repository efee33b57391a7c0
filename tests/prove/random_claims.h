#pragma once

// Texts whose last statement is a claim for all values. Many are false, and some are not even well formed.

#include <string>
#include <vector>

#include "prove/search/specimens.h"

namespace cgt::test {

/// Each claim of the file that has a line to itself, after the one-line definitions that it names.
std::vector<std::string> theorems_in(const std::string& file);

/// With one slip: of a numeral, a sign, a relation, a player or a domain.
std::string with_a_slip(prove::Dice& dice, const std::string& theorem);

/// Relates random expressions in integers, numbers and games.
std::string random_claim(prove::Dice& dice);

/// About a random recursive function, which need not end.
std::string random_recursion(prove::Dice& dice);

}  // namespace cgt::test
