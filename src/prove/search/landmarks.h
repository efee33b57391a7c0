#pragma once

#include <memory>
#include <vector>

#include "prove/search/endless_range.h"
#include "prove/search/specimens.h"

namespace cgt::prove {

/// The numbers that the statement mentions, or that the definitions it uses do: those of its own text first.
std::vector<Rational> constants_of(Interpreter& interpreter, Frame& frame, const EndlessRange& range, NodeId statement);

/// What to try for an unknown. Throws EvalError if its domain's letters are wrong.
std::unique_ptr<Specimens> specimens_for(Interpreter& interpreter, Frame& frame, const EndlessRange& range,
                                         const Unknown& unknown, const std::vector<Rational>& constants);

}  // namespace cgt::prove
