#pragma once

#include "misere/misere.h"
#include "notation/page.h"

namespace cgt {

/// `misere({0|*}, dicot)`, with the very form. With `as_sets`, for a simplest impartial form: `misere({{*2},0})`.
Printed misere_text(Page& page, Form g, misere::Universe universe, bool as_sets);

}  // namespace cgt
