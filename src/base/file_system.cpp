#include "base/file_system.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "base/error.h"
#include "base/platform/files.h"
#include "base/platform/paths.h"
#include "base/platform/streams.h"
#include "base/system_error.h"

namespace cgt {
namespace {

Loaded failure(const std::error_code& error) {
  return {nullptr, error == std::errc::no_such_file_or_directory ? "no such file" : describe_error(error)};
}

/// `read` gives the bytes, or nothing if they are too many.
template <typename Read>
Loaded load(std::string path, const Read& read) try {
  std::optional<std::string> bytes = read();
  Source source = bytes ? Source::from_bytes(std::move(path), *std::move(bytes)) : Source::too_large(std::move(path));
  return {std::make_shared<Source>(std::move(source)), ""};
} catch (const std::system_error& error) {
  return failure(error.code());
}

Loaded read_from_disk(const std::string& path) {
  if (path.find('\0') != std::string::npos) return failure(make_error_code(std::errc::no_such_file_or_directory));
  // Opening a device can have effects, so look first.
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (error) return failure(error);
  if (!is_regular_file(status)) return {nullptr, is_directory(status) ? "it is a folder" : "it is not a regular file"};
  return load(path, [&] { return platform::read_regular_file(path, limits::file_bytes); });
}

}  // namespace

Loaded FileSystem::read(const std::string& path) const {
  if (const std::lock_guard lock(mutex_); !open_.empty()) {
    if (const auto found = open_.find(identity_of(path)); found != open_.end()) return {found->second, ""};
  }
  return read_from_disk(path);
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
  return load(std::move(path), [&] { return platform::read_to_end(descriptor, limits::file_bytes); });
}

std::string identity_of(const std::string& path) { return platform::canonical_path(path); }

std::string beside(const std::string& file, const std::string& relative) {
  const std::filesystem::path as_named = std::filesystem::path(file).parent_path() / relative;
  std::error_code error;
  if (!std::filesystem::is_symlink(file, error) || !std::filesystem::exists(file, error)) return as_named.string();
  // Where every file is a link into some store, as under Bazel or git-annex, only the links lie side by side.
  const std::filesystem::path real = platform::follow_links(file).parent_path() / relative;
  return (!exists(real, error) && exists(as_named, error) ? as_named : real).string();
}

}  // namespace cgt
