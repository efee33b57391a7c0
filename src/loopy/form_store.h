#pragma once

#include "loopy/form.h"

namespace cgt::loopy {

void remember_value(Calculator& calc, Form g, Value value);

/// Of a name. Throws DomainError if it is not defined yet.
Form meaning_of(const FormParts& name);

/// The forms that it is made of: the options of braces, a name's meaning, summands and operands.
std::vector<Form> constituents(Calculator& calc, Form g);

}  // namespace cgt::loopy
