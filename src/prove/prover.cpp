#include "prove/prover.h"

namespace cgt::prove {

Result prove(Interpreter& /*interpreter*/, const Problem& /*problem*/) { return {}; }

std::optional<Formula> find_formula(Interpreter& /*interpreter*/, const Problem& /*problem*/) { return std::nullopt; }

}  // namespace cgt::prove
