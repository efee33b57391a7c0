#include "base/file_system.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cctype>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/error.h"

namespace cgt {
namespace {

Loaded failure(int error) {
  if (error == ENOENT) return {nullptr, "no such file"};
  std::string problem = std::generic_category().message(error);
  problem[0] = static_cast<char>(std::tolower(problem[0]));
  return {nullptr, problem};
}

Loaded read_regular_file(const std::string& path) {
  if (path.find('\0') != std::string::npos) return failure(ENOENT);
  // Opening a device can have effects, so look first; and look again, in case the file was swapped.
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return failure(errno);
  Loaded loaded{nullptr, S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a regular file"};
  if (!S_ISREG(status.st_mode)) return loaded;
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return failure(errno);
  if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) loaded = read_descriptor(descriptor, path);
  ::close(descriptor);
  return loaded;
}

}  // namespace

Loaded FileSystem::read(const std::string& path) const {
  if (const std::lock_guard lock(mutex_); !open_.empty()) {
    if (const auto found = open_.find(identity_of(path)); found != open_.end()) return {found->second, ""};
  }
  return read_regular_file(path);
}

void FileSystem::open(std::shared_ptr<const Source> source) {
  const std::string identity = identity_of(source->path());
  const std::lock_guard lock(mutex_);
  open_[identity] = std::move(source);
}

void FileSystem::close(const std::string& path) {
  const std::lock_guard lock(mutex_);
  open_.erase(identity_of(path));
}

Loaded read_descriptor(int descriptor, std::string path) {
  if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                            static_cast<std::size_t>(status.st_size) > limits::file_bytes) {
    return {std::make_shared<Source>(Source::too_large(std::move(path))), ""};
  }
  std::string bytes;
  std::string block(std::size_t{64} << 10, '\0');
  while (true) {
    const auto length = ::read(descriptor, block.data(), block.size());
    if (length == 0) break;
    if (length < 0 && errno == EINTR) continue;
    if (length < 0) return failure(errno);
    if (bytes.size() + static_cast<std::size_t>(length) > limits::file_bytes) {
      return {std::make_shared<Source>(Source::too_large(std::move(path))), ""};
    }
    bytes.append(block, 0, static_cast<std::size_t>(length));
  }
  return {std::make_shared<Source>(Source::from_bytes(std::move(path), std::move(bytes))), ""};
}

std::string identity_of(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(path, error);
  if (error) return path;
  const std::filesystem::path canonical = std::filesystem::weakly_canonical(absolute, error);
  return (error ? absolute : canonical).string();
}

std::string beside(const std::string& file, const std::string& relative) {
  return (std::filesystem::path(file).parent_path() / relative).string();
}

}  // namespace cgt
