#pragma once

// Values that can be read off a form, with no search and no canonical form to find.

#include <cstdint>
#include <optional>

#include "game/form.h"

namespace cgt {

/// If it is a number or a small nimber, and so is each summand.
std::optional<Game> simple_value_at_hand(Calculator& calc, Form g);
/// If the form is known to be impartial, and its value is a small nimber.
std::optional<std::uint32_t> grundy_at_hand(Calculator& calc, Form g);

}  // namespace cgt
