#pragma once

#include <cstddef>
#include <optional>

#include "notation/notation.h"

namespace cgt {

/// What differs in `to`, an option of `from`, for when both are too long to tell apart: "3 added", "[1, 2] removed",
/// "h(2) for h(5)". Nothing if that too would take more than about `length` characters. It does not read back.
std::optional<std::string> change_text(Calculator& calc, Form from, Form to, std::size_t length,
                                       Notation notation = {});

/// As `short_form_text` of `to`; but if that must be shortened, "the same with " and the change.
std::string move_text(Calculator& calc, Form from, Form to, std::size_t length, Notation notation = {});

}  // namespace cgt
