#pragma once

#include <string>

#include "game/rational.h"

namespace cgt {

/// The blue-red Hackenbush stalk worth `x`, from the ground up: its sign expansion in `B` and `R`. Throws DomainError
/// unless `x` is dyadic, and LimitError past `limits::collection_size` edges.
std::string stalk(const Rational& x);

}  // namespace cgt
