#include "base/platform/files.h"

#include "base/platform/paths.h"
#include "base/platform/process.h"
#include "base/platform/windows/transfer.h"

namespace cgt::platform {
namespace {

void write_or_throw(const Handle& file, std::string_view bytes) {
  if (const std::error_code error = write_all(file.get(), bytes)) throw std::system_error(error);
}

/// A new file beside its target, which is deleted unless it takes the target's place.
class Draft {
 public:
  explicit Draft(std::filesystem::path target) : target_(std::move(target)) {
    for (DWORD number = GetCurrentProcessId(); !file_.is_open(); ++number) {
      path_ = (target_.parent_path() / (".cgt-" + std::to_string(number))).string();
      file_ = Handle(CreateFileW(widen(path_).c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, CREATE_NEW,
                                 FILE_ATTRIBUTE_NORMAL, nullptr));
      require(static_cast<BOOL>(file_.is_open() || GetLastError() == ERROR_FILE_EXISTS));
    }
    delete_on_signal(path_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    delete_on_signal(nullptr);
    file_ = {};
    if (!committed_) DeleteFileW(widen(path_).c_str());
  }

  void commit(std::string_view bytes) {
    write_or_throw(file_, bytes);
    require(FlushFileBuffers(file_.get()));
    file_ = {};
    const std::wstring draft = widen(path_);
    // ReplaceFile keeps the permissions. It fails if there is no target, and some failures leave none.
    if (ReplaceFileW(target_.c_str(), draft.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr) ==
        FALSE) {
      committed_ = GetLastError() == ERROR_UNABLE_TO_MOVE_REPLACEMENT;
      require(static_cast<BOOL>(committed_ || GetLastError() == ERROR_FILE_NOT_FOUND));
      require(MoveFileExW(draft.c_str(), target_.c_str(), MOVEFILE_WRITE_THROUGH));
    }
    committed_ = true;
  }

 private:
  std::filesystem::path target_;
  std::string path_;
  Handle file_;
  bool committed_ = false;
};

}  // namespace

std::optional<FileId> file_id(const std::filesystem::path& path) {
  const Handle file(open_existing(path.c_str(), 0, FILE_FLAG_BACKUP_SEMANTICS));
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!file.is_open() || GetFileInformationByHandle(file.get(), &facts) == FALSE) return std::nullopt;
  const std::uint64_t number = std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow;
  // Some network drives number no file, and their files must not all be taken for one.
  if (number == 0 || number == UINT64_MAX) {
    return FileId{UINT64_MAX, std::hash<std::string>()(canonical_path(path.string()))};
  }
  return FileId{facts.dwVolumeSerialNumber, number};
}

std::optional<std::string> read_regular_file(const std::filesystem::path& path, std::size_t most_bytes) {
  const Handle file = required(open_existing(path.c_str(), GENERIC_READ));
  if (GetFileType(file.get()) != FILE_TYPE_DISK) throw std::system_error(make_error_code(std::errc::not_supported));
  return read_all(file.get(), most_bytes);
}

std::filesystem::path follow_links(std::filesystem::path path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  const bool is_link = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
  if (is_link) path = canonical_path(path.string());
  return path;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  {
    const Handle old(open_existing(path.c_str(), GENERIC_WRITE));
    require(static_cast<BOOL>(old.is_open() || GetLastError() == ERROR_FILE_NOT_FOUND));
    // `NUL` and the like must not be replaced.
    if (old.is_open() && GetFileType(old.get()) != FILE_TYPE_DISK) return write_or_throw(old, bytes);
  }
  // Wine's ReplaceFile needs a whole path, with backslashes.
  Draft(std::filesystem::absolute(follow_links(path)).make_preferred()).commit(bytes);
}

// A user's own folders pass their privacy on.
void make_private_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::create_directories(path, ignored);
}

}  // namespace cgt::platform
