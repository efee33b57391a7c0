#pragma once

#include <vector>

#include "verdict/objection.h"

namespace cgt {

/// For a link with two reasons: the games that may stand between its sides, which are equal. Each equals them too.
std::vector<Form> games_half_way(Calculator& calc, Form from, Form to);

}  // namespace cgt
