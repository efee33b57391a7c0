#pragma once

#include <cstdint>

#include "bind/document.h"

namespace cgt::bytecode {

/// The chain of a clause like `where 2k + 1 < n`, for the variable k in this slot; or else `no_node`. Once that is
/// false between two integers, it is false for every greater k.
NodeId upper_bound_in(const Document& document, NodeId clause, std::uint32_t slot);

}  // namespace cgt::bytecode
