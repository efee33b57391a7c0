#include "base/platform/paths.h"

#include <algorithm>

#include "base/platform/windows/handle.h"

// It needs windows.h first.
#include <shellapi.h>
#include <shlwapi.h>

namespace cgt::platform {
namespace {

/// With the letters in the case that the disk has. Empty if nothing is there.
std::wstring final_path(const std::wstring& path) {
  const Handle file(open_existing(path.c_str(), 0, FILE_FLAG_BACKUP_SEMANTICS));
  if (!file.is_open()) return L"";
  std::wstring found =
      filled_by([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
  constexpr std::wstring_view on_network = LR"(\\?\UNC\)";
  constexpr std::wstring_view on_drive = LR"(\\?\)";
  if (found.starts_with(on_network)) return found.replace(0, on_network.size(), LR"(\\)");
  return found.starts_with(on_drive) ? found.substr(on_drive.size()) : found;
}

}  // namespace

// std::filesystem would keep each spelling's case, and take `\\host\share` for a folder of this drive.
std::string canonical_path(const std::string& path) {
  const std::wstring wide = widen(path);
  std::wstring full =
      filled_by([&](wchar_t* text, DWORD size) { return GetFullPathNameW(wide.c_str(), size, text, nullptr); });
  if (full.empty()) return path;
  for (std::size_t end = full.size(); end != std::wstring::npos && end > 1; end = full.rfind(L'\\', end - 1)) {
    // `C:` alone would be that drive's working folder.
    const bool is_drive = full[end - 1] == L':';
    std::wstring existing = final_path(full.substr(0, is_drive ? end + 1 : end));
    if (existing.empty()) continue;
    if (existing.ends_with(L'\\') && end < full.size()) existing.pop_back();
    full.replace(0, end, existing);
    break;
  }
  std::replace(full.begin(), full.end(), L'\\', L'/');
  return narrow(full);
}

std::vector<std::string> expand_wildcards(const std::string& argument) {
  const std::string folder = argument.substr(0, argument.find_last_of("/\\:") + 1);
  if (argument.find_first_of("*?", folder.size()) == std::string::npos) return {argument};
  const std::wstring pattern = widen(argument.substr(folder.size()));
  std::vector<std::string> paths;
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(widen(argument).c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return {argument};
  do {
    // The search also goes by short names, so that `*.cgt` finds `a.cgtx`.
    if (entry.cFileName[0] != L'.' && PathMatchSpecW(entry.cFileName, pattern.c_str()) != FALSE) {
      paths.push_back(folder + narrow(entry.cFileName));
    }
  } while (FindNextFileW(search, &entry) != FALSE);
  FindClose(search);
  std::sort(paths.begin(), paths.end());
  return paths.empty() ? std::vector{argument} : paths;
}

// Those of `main` have lost their letters, and may have had a `*` taken for a pattern.
std::vector<std::string> program_arguments(int count, char** /*words*/) {
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  require(static_cast<BOOL>(wide != nullptr));
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(wide[i]));
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

}  // namespace cgt::platform
