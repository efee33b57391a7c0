#include "cli/inputs.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>
#include <utility>

#include "base/platform/files.h"
#include "base/platform/streams.h"
#include "base/system_error.h"
#include "cli/console.h"

namespace cgt::cli {
namespace {

class Search {
 public:
  explicit Search(const Options& options) : options_(options) {}

  void add_operand(const std::string& path) {
    if (path != "-") return add(path, true);
    if (std::exchange(has_standard_input_, true)) return;
    inputs_.push_back({options_.stdin_filename.empty() ? "<stdin>" : options_.stdin_filename, true, ""});
  }

  std::vector<Input> take() { return std::move(inputs_); }

 private:
  void add(const std::string& path, bool wanted) {
    std::error_code error;
    const bool is_folder = std::filesystem::is_directory(path, error);
    if (!is_folder && !wanted) return;
    if (const auto id = platform::file_id(path); id && !seen_.insert(*id).second) return;
    if (is_folder) return add_folder(path);
    inputs_.push_back({path, false, ""});
  }

  void add_folder(const std::string& path) {
    std::vector<std::string> names;
    try {
      for (const auto& entry : std::filesystem::directory_iterator(path)) {
        if (std::string name = entry.path().filename().string(); name[0] != '.') names.push_back(std::move(name));
      }
    } catch (const std::filesystem::filesystem_error& error) {
      return inputs_.push_back({path, false, describe_error(error.code())});
    }
    std::sort(names.begin(), names.end());
    const std::string prefix = path == "." || path == "./" ? "" : path.ends_with('/') ? path : path + "/";
    for (const std::string& name : names) add(prefix + name, is_wanted(name));
  }

  bool is_wanted(std::string name) const {
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return name.ends_with(".cgt") || (options_.settings.math && (name.ends_with(".md") || name.ends_with(".tex")));
  }

  const Options& options_;
  std::vector<Input> inputs_;
  std::set<platform::FileId> seen_;  ///< Also what ends a loop of links.
  bool has_standard_input_ = false;
};

}  // namespace

Loaded Input::read(const FileSystem& files) const {
  if (!problem.empty()) return {nullptr, problem};
  return is_standard_input ? read_descriptor(platform::standard_input, path) : files.read(path);
}

std::vector<Input> find_inputs(const Options& options) {
  Search search(options);
  for (const std::string& path : options.operands) search.add_operand(path);
  std::vector<Input> inputs = search.take();
  if (inputs.empty()) complain("found no .cgt file");
  return inputs;
}

}  // namespace cgt::cli
