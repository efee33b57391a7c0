#pragma once

// This process, and its surroundings.

#include <filesystem>
#include <string_view>

namespace cgt::platform {

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// The folder of this program's file, with links followed. Empty if the system does not say.
std::filesystem::path program_folder();

}  // namespace cgt::platform
