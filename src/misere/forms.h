#pragma once

// From the tables of a Calculator back to forms, whose options are in `listing_order`.

#include "misere/impartial.h"
#include "misere/partizan.h"

namespace cgt::misere {

Form form_of_impartial(Calculator& calc, Impartial g);
Form form_of_tree(Calculator& calc, Universe universe, Tree g);

/// The simplest form of the mate.
Impartial mate_of(Calculator& calc, Impartial g);

}  // namespace cgt::misere
