#include "base/platform/paths.h"

#include <filesystem>

namespace cgt::platform {

std::string canonical_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(path, error);
  if (error) return path;
  const std::filesystem::path canonical = std::filesystem::weakly_canonical(absolute, error);
  return (error ? absolute : canonical).string();
}

std::vector<std::string> expand_wildcards(const std::string& argument) { return {argument}; }

std::vector<std::string> program_arguments(int count, char** words) { return {words + 1, words + count}; }

}  // namespace cgt::platform
