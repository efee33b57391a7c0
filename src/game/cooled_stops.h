#pragma once

#include "game/values.h"

namespace cgt {

/// The stops of a game cooled by t >= 0. They are read off its thermograph, which the Calculator remembers.
Rational cooled_left_stop(Calculator& calc, Game g, const Rational& t);
Rational cooled_right_stop(Calculator& calc, Game g, const Rational& t);

}  // namespace cgt
