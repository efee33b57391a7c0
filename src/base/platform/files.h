#pragma once

// What std::filesystem lacks. A failure is a std::system_error.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cgt::platform {

/// A device and a number on it: the same for every name of one file or folder.
using FileId = std::pair<std::uint64_t, std::uint64_t>;
/// Nothing if the path leads nowhere.
std::optional<FileId> file_id(const std::filesystem::path& path);

/// Nothing if there is more than `most_bytes`. It fails, and never waits, if the file turns out to be a pipe.
std::optional<std::string> read_regular_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Where a chain of links ends, whether or not a file is there yet. The folders on the way stay as they are written.
std::filesystem::path follow_links(std::filesystem::path path);

/// Gives the file these bytes, wholly or not at all. It keeps its permissions, and links to it stay links.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Makes a folder that only this user can read, and those on the way. It does not fail: what is put there will.
void make_private_folder(const std::filesystem::path& path);

}  // namespace cgt::platform
