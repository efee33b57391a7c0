#pragma once

// What each fuzzer does with its bytes. A broken promise aborts.

#include <string_view>

namespace cgt::fuzz {

using Target = void (*)(std::string_view bytes);

/// `cgt`, `boards`, `documents` or `framing`; otherwise null.
Target target_named(std::string_view name);

}  // namespace cgt::fuzz
