#include "base/platform/files.h"

#include <sys/stat.h>

#include <cerrno>

#include "base/platform/web/host.h"

namespace cgt::platform {

std::optional<FileId> file_id(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

std::optional<std::string> read_regular_file(const std::filesystem::path& path, std::size_t most_bytes) {
  host::Answer answer = host::ask("readFile", path.native(), std::to_string(most_bytes));
  if (answer.error == EFBIG) return std::nullopt;
  if (answer.error != 0) throw std::system_error(answer.code());
  return std::move(answer.bytes);
}

std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int longest_chain = 40;
  for (int i = 0; i < longest_chain; ++i) {
    const host::Answer target = host::ask("readLink", path.native());
    if (target.error != 0) return path;
    path = path.parent_path() / target.bytes;
  }
  throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  host::demand("replaceFile", follow_links(path).native(), bytes);
}

void make_private_folder(const std::filesystem::path& path) {
  std::filesystem::path made;
  for (const std::filesystem::path& part : path) mkdir((made /= part).c_str(), 0700);
}

}  // namespace cgt::platform
