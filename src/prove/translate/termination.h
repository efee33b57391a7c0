#pragma once

#include <functional>
#include <vector>

#include "prove/terms/term.h"

namespace cgt::prove {

/// A call that a function's body makes of the function, and when it does.
struct RecursiveCall {
  Term path;
  Term call;
};

/// Lower bounds on the integer parameters, as weak as can be found, under which `is_defined` holds and the recursion
/// stays within the bounds and ends. Missing if there are none.
Term find_domain(const Function& function, Term is_defined, const std::vector<RecursiveCall>& calls,
                 const std::function<bool(Term)>& proves);

}  // namespace cgt::prove
