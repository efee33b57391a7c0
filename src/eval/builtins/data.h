#pragma once

#include <vector>

#include "eval/call.h"

namespace cgt {

/// An argument as the rulesets take it. With `spell`, a list of one-letter strings becomes a string.
Datum datum_of(Call& call, std::size_t argument, bool spell = false);

/// The result of `make` on all the arguments. A list of letters is first a list of rows, and failing that a string.
Value made_from_data(Call& call, FunctionRef<Value(const std::vector<Datum>&)> make);

}  // namespace cgt
