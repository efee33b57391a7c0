#pragma once

#include <optional>

#include "ide/context.h"

namespace cgt::ide {

/// Makes the finite range of the claim or theorem at `offset` endless, if the result is proved within a moment.
std::optional<Edit> proved_generalisation(const Context& context, std::uint32_t offset);

}  // namespace cgt::ide
