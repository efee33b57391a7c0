#pragma once

// The built-ins of loopy games, misère play and transfinite numbers.

#include <vector>

#include "eval/call.h"

namespace cgt {

std::vector<Builtin> loopy_builtins();
std::vector<Builtin> misere_builtins();
std::vector<Builtin> transfinite_builtins();

}  // namespace cgt
