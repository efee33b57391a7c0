#pragma once

// What each kind of node does with the values of its children. Each throws Misuse for operands that it does not take.

#include <optional>
#include <span>

#include "base/diagnostic.h"
#include "bind/document.h"
#include "eval/value.h"

namespace cgt {

/// For the joints of a `product` or an `ordinal`.
Value operate(Calculator& calc, const Value& a, Joint joint, const Value& b);

/// For a node that needs all its children and nothing else: a literal, a sign, a power, a range, an `iff`.
Value apply_node(Calculator& calc, const Tree& tree, NodeId id, std::span<const Value> children);
/// A numeral in base 2, or for a power as many ups as its one operand says.
Value apply_by_convention(Calculator& calc, const Tree& tree, NodeId id, std::span<const Value> operands);

/// Visits the options that the value of the item `id` gives between braces: itself, or its members. If either could be
/// meant, it gives the error instead.
std::optional<Diagnostic> each_option(Calculator& calc, const Document& document, NodeId id, const Value& value,
                                      FunctionRef<bool(const Value&)> visit);
Value braces_of(Calculator& calc, std::span<const Value> left, std::span<const Value> right);

}  // namespace cgt
