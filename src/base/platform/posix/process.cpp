#include "base/platform/process.h"

#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace cgt::platform {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path program_folder() {
#ifdef __APPLE__
  char program[PATH_MAX] = "";
  std::uint32_t size = sizeof program;
  _NSGetExecutablePath(program, &size);
#else
  const char* program = "/proc/self/exe";
#endif
  std::error_code error;
  return std::filesystem::canonical(program, error).parent_path();
}

}  // namespace cgt::platform
