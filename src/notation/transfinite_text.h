#pragma once

#include "notation/page.h"
#include "surreal/number.h"

namespace cgt {

/// `ω^2·3 + 1`, `(ω + 7)/(ω·7)`.
Printed transfinite_text(Page& page, const surreal::Number& x);
/// `*ω`, `*(ω^2)`.
Printed transfinite_nimber_text(Page& page, const surreal::Polynomial& ordinal);

}  // namespace cgt
