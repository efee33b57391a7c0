#pragma once

#include <string_view>

namespace cgt {

/// The release, such as "1.2.0".
std::string_view version();

}  // namespace cgt
