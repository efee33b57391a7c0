#pragma once

#include "loopy/form.h"

namespace cgt::loopy {

void remember_value(Calculator& calc, Form g, Value value);

/// The forms that it is made of: the options of braces, a name's meaning, summands and operands.
std::vector<Form> constituents(Calculator& calc, Form g);

}  // namespace cgt::loopy
