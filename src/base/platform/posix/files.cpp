#include "base/platform/files.h"

#include <sys/stat.h>

#include <cstdio>
#include <cstdlib>
#include <tuple>

#include "base/platform/posix/descriptor.h"
#include "base/platform/process.h"
#include "base/platform/streams.h"

#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace cgt::platform {
namespace {

void write_or_throw(const Descriptor& file, std::string_view bytes) {
  if (const std::error_code error = write_fully(file.get(), bytes)) throw std::system_error(error);
}

/// A new file beside its target, which is deleted unless it takes the target's place.
class Draft {
 public:
  explicit Draft(std::filesystem::path target)
      : target_(std::move(target)),
        path_((target_.parent_path() / ".cgt-XXXXXX").string()),
        file_(mkstemp(path_.data())) {
    delete_on_signal(path_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    delete_on_signal(nullptr);
    if (!committed_) unlink(path_.c_str());
  }

  void take_default_permissions() const {
    const mode_t mask = umask(0);
    umask(mask);
    require(fchmod(file_.get(), 0666 & ~mask) == 0);
  }

  void take_permissions(const struct stat& old) const {
    // Only root may give a file away; others can still keep its group.
    if (fchown(file_.get(), old.st_uid, old.st_gid) != 0) std::ignore = fchown(file_.get(), -1, old.st_gid);
    require(fchmod(file_.get(), old.st_mode & 07777) == 0);
#ifdef __linux__
    constexpr const char* access_list = "system.posix_acl_access";
    std::string value(std::size_t{64} << 10, '\0');
    const auto size = getxattr(target_.c_str(), access_list, value.data(), value.size());
    if (size > 0) require(fsetxattr(file_.get(), access_list, value.data(), static_cast<std::size_t>(size), 0) == 0);
#endif
  }

  void commit(std::string_view bytes) {
    write_or_throw(file_, bytes);
    require(fsync(file_.get()) == 0 && std::rename(path_.c_str(), target_.c_str()) == 0);
    committed_ = true;
  }

 private:
  std::filesystem::path target_;
  std::string path_;
  Descriptor file_;
  bool committed_ = false;
};

}  // namespace

std::optional<FileId> file_id(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileId{static_cast<std::uint64_t>(status.st_dev), static_cast<std::uint64_t>(status.st_ino)};
}

std::optional<std::string> read_regular_file(const std::filesystem::path& path, std::size_t most_bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  require(fstat(file.get(), &status) == 0);
  if (!S_ISREG(status.st_mode)) throw std::system_error(std::make_error_code(std::errc::not_supported));
  return read_to_end(file.get(), most_bytes);
}

std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int longest_chain = 40;
  for (int i = 0; i < longest_chain; ++i) {
    std::error_code not_a_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / target;
  }
  throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  // `/dev/stdout` and the like must not be replaced.
  if (exists && !S_ISREG(old.st_mode)) {
    return write_or_throw(Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK)), bytes);
  }
  require(!exists || access(path.c_str(), W_OK) == 0);
  Draft draft(follow_links(path));
  exists ? draft.take_permissions(old) : draft.take_default_permissions();
  draft.commit(bytes);
}

void make_private_folder(const std::filesystem::path& path) {
  std::filesystem::path made;
  for (const std::filesystem::path& part : path) mkdir((made /= part).c_str(), 0700);
}

}  // namespace cgt::platform
