#pragma once

// What a call of a built-in needs to know of the text around it.

#include <cstddef>
#include <optional>
#include <span>

#include "bind/document.h"
#include "eval/call.h"

namespace cgt {

/// Where an error of the built-in belongs: at the very letter, at the argument, or else at the call.
Span place_of_fault(const Document& document, NodeId id, const Call& call, const std::runtime_error& error);

/// For Call::enclosing_call, where the node `id` is in the body of `function`, whose parameters have these values.
std::optional<Call::Enclosing> enclosing_call(Calculator& calc, const Definition& function,
                                              std::span<const Value> parameters, NodeId id, std::size_t argument);

}  // namespace cgt
