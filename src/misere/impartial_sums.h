#pragma once

#include <span>

#include "game/form.h"
#include "misere/impartial.h"

namespace cgt::misere {

Impartial add(Calculator& calc, std::span<const Impartial> terms);

/// The form must be impartial.
Impartial impartial_of(Calculator& calc, Form g);

}  // namespace cgt::misere
