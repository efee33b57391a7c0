// The calls of the C library on which std::filesystem rests, answered by the host.

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <utility>

#include "base/platform/web/host.h"

namespace {

/// Sets errno if it fails.
std::optional<std::string> call_host(std::string_view method, std::string_view first, std::string_view second = {}) {
  cgt::platform::host::Answer answer = cgt::platform::host::ask(method, first, second);
  if (answer.error == 0) return std::move(answer.bytes);
  errno = answer.error;
  return std::nullopt;
}

int read_status(std::string_view method, const char* path, struct stat& status) {
  std::optional<std::string> fields = call_host(method, path);
  if (!fields) return -1;
  char* cursor = fields->data();
  const auto next = [&] { return std::strtoull(cursor, &cursor, 10); };
  status = {};
  status.st_mode = static_cast<mode_t>(next());
  status.st_size = static_cast<off_t>(next());
  status.st_dev = static_cast<dev_t>(next());
  status.st_ino = static_cast<ino_t>(next());
  status.st_mtim.tv_sec = static_cast<time_t>(next());
  status.st_mtim.tv_nsec = static_cast<long>(next());
  return 0;
}

/// Into the caller's buffer, or a new one.
char* give_path(const std::optional<std::string>& path, char* buffer, std::size_t size) {
  if (!path) return nullptr;
  if (buffer == nullptr) return strdup(path->c_str());
  if (path->size() < size) return static_cast<char*>(std::memcpy(buffer, path->c_str(), path->size() + 1));
  errno = ENAMETOOLONG;
  return nullptr;
}

}  // namespace

struct __dirstream {
  std::string names;  ///< Each ends in a zero.
  std::size_t next = 0;
  dirent entry{};
};

extern "C" {

int stat(const char* path, struct stat* status) { return read_status("status", path, *status); }
int lstat(const char* path, struct stat* status) { return read_status("linkStatus", path, *status); }
int mkdir(const char* path, mode_t mode) { return call_host("makeFolder", path, std::to_string(mode)) ? 0 : -1; }
char* getcwd(char* buffer, std::size_t size) { return give_path(call_host("realPath", "."), buffer, size); }
char* realpath(const char* path, char* buffer) { return give_path(call_host("realPath", path), buffer, PATH_MAX); }
long pathconf(const char* /*path*/, int /*limit*/) { return PATH_MAX; }

ssize_t readlink(const char* path, char* buffer, std::size_t size) {
  const std::optional<std::string> target = call_host("readLink", path);
  return target ? static_cast<ssize_t>(target->copy(buffer, size)) : -1;
}

DIR* opendir(const char* path) {
  std::optional<std::string> names = call_host("listFolder", path);
  return names ? new DIR{*std::move(names)} : nullptr;
}

dirent* readdir(DIR* folder) {
  if (folder->next == folder->names.size()) return nullptr;
  const char* name = &folder->names[folder->next];
  folder->next += std::strlen(name) + 1;
  std::snprintf(folder->entry.d_name, sizeof folder->entry.d_name, "%s", name);
  return &folder->entry;
}

int closedir(DIR* folder) {
  delete folder;
  return 0;
}

}  // extern "C"
