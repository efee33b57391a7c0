#include "lsp/file_names.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/file_system.h"
#include "lsp/uri.h"
#include "syntax/parse.h"

namespace cgt::lsp {
namespace {

/// Its name is the whole URI, so that it hides no real file.
std::string unsaved_path(std::string uri, const Folders& folders) {
  std::filesystem::path folder = folders.paths.empty() ? identity_of(".") : folders.paths[0];
  // `untitled:/notes/a.cgt` is yet to be saved there.
  const std::optional<std::string> intended = path_of_uri("file:" + uri.substr(uri.find(':') + 1));
  if (intended) folder = std::filesystem::path(*intended).parent_path();
  std::replace(uri.begin(), uri.end(), '/', '_');
  return (folder / uri).string();
}

}  // namespace

std::string path_for(const std::string& uri, const Json& language, const Folders& folders) {
  const std::optional<std::string> saved = path_of_uri(uri);
  std::string path = saved ? *saved : unsaved_path(uri, folders);
  if (file_type_of(path) != FileType::cgt || path.ends_with(".cgt")) return path;
  if (language == "markdown" || language == "quarto" || language == "rmd") return path + ".md";
  return language == "latex" || language == "tex" || language == "plaintex" ? path + ".tex" : path;
}

bool may_be_read(const std::string& uri) {
  const std::optional<std::string> path = path_of_uri(uri);
  if (!path) return false;
  const std::filesystem::path ending = std::filesystem::path(*path).extension();
  std::error_code error;
  return ending == ".cgt" || ending == ".sty" || ending == ".cls" || file_type_of(*path) == FileType::tex ||
         !std::filesystem::is_regular_file(*path, error);
}

}  // namespace cgt::lsp
