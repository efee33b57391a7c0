#pragma once

#include <cstddef>
#include <vector>

#include "prove/rules/schema.h"
#include "prove/translate/cases.h"

namespace cgt::prove {

/// Whether two claims use one recursive function or ruleset, themselves or through definitions.
bool share_a_function(const Claim& a, const Claim& b);

/// None if the claim is not understood.
std::vector<Schema> schemas_of(Translator& translator, const Claim& lemma, std::size_t place, bool is_cited);

}  // namespace cgt::prove
