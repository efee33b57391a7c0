#include "cli/save.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "base/file_system.h"
#include "cli/console.h"

#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace cgt::cli {
namespace {

void require(bool succeeded) {
  if (!succeeded) throw SaveError(describe_error(errno));
}

/// Where a chain of links ends, whether or not a file is there yet.
std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int longest_chain = 40;
  for (int i = 0; i < longest_chain; ++i) {
    std::error_code not_a_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / target;
  }
  throw SaveError(describe_error(ELOOP));
}

/// A new file beside its target, which is deleted unless it takes the target's place.
class Draft {
 public:
  explicit Draft(std::filesystem::path target)
      : target_(std::move(target)), path_((target_.parent_path() / ".cgt-XXXXXX").string()) {
    descriptor_ = mkstemp(path_.data());
    require(descriptor_ >= 0);
    delete_on_signal(path_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    delete_on_signal(nullptr);
    close(descriptor_);
    if (!committed_) unlink(path_.c_str());
  }

  void take_default_permissions() const {
    const mode_t mask = umask(0);
    umask(mask);
    require(fchmod(descriptor_, 0666 & ~mask) == 0);
  }

  void take_permissions(const struct stat& old) const {
    // Only root may give a file away; others can still keep its group.
    if (fchown(descriptor_, old.st_uid, old.st_gid) != 0) std::ignore = fchown(descriptor_, -1, old.st_gid);
    require(fchmod(descriptor_, old.st_mode & 07777) == 0);
#ifdef __linux__
    constexpr const char* access_list = "system.posix_acl_access";
    std::string value(std::size_t{64} << 10, '\0');
    const auto size = getxattr(target_.c_str(), access_list, value.data(), value.size());
    if (size > 0) require(fsetxattr(descriptor_, access_list, value.data(), static_cast<std::size_t>(size), 0) == 0);
#endif
  }

  void commit(std::string_view bytes) {
    if (const int error = write_fully(descriptor_, bytes)) throw SaveError(describe_error(error));
    require(fsync(descriptor_) == 0 && std::rename(path_.c_str(), target_.c_str()) == 0);
    committed_ = true;
  }

 private:
  std::filesystem::path target_;
  std::string path_;
  int descriptor_ = -1;
  bool committed_ = false;
};

/// For `/dev/stdout` and the like, which must not be replaced.
void write_in_place(const std::string& path, std::string_view bytes) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK);
  require(descriptor >= 0);
  const int error = write_fully(descriptor, bytes);
  close(descriptor);
  if (error != 0) throw SaveError(describe_error(error));
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return write_in_place(path, bytes);
  require(!exists || access(path.c_str(), W_OK) == 0);
  Draft draft(follow_links(path));
  exists ? draft.take_permissions(old) : draft.take_default_permissions();
  draft.commit(bytes);
}

std::string encoded_like(const Source& original, std::string_view text) {
  std::optional<std::string> bytes = encode(text, original.encoding());
  if (!bytes) throw SaveError("its encoding, Windows-1252, lacks a character of the new text; save it as UTF-8");
  return std::move(*bytes);
}

void save_over(const Source& original, std::string_view text) {
  const std::string bytes = encoded_like(original, text);
  const Loaded now = FileSystem().read(original.path());
  if (!now.source || now.source->text() != original.text()) throw SaveError("it has changed since it was read");
  replace_file(original.path(), bytes);
}

}  // namespace cgt::cli
