#pragma once

#include <string>
#include <string_view>

#include "bind/document.h"

namespace cgt::cli {

/// The answer to `help` alone.
std::string_view general_help();

/// The answer to `help NAME`, where `query` is the name, bound as a statement would be. Empty if it means nothing.
std::string help_on(const Document& query);

}  // namespace cgt::cli
