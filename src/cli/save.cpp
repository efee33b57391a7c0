#include "cli/save.h"

#include <utility>

#include "base/file_system.h"
#include "base/platform/files.h"
#include "base/system_error.h"

namespace cgt::cli {

void replace_file(const std::string& path, std::string_view bytes) try {
  platform::replace_file(path, bytes);
} catch (const std::system_error& error) {
  throw SaveError(describe_error(error.code()));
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
