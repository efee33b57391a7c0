#include "cli/inputs.h"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <set>
#include <utility>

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
    struct stat status {};
    const bool exists = stat(path.c_str(), &status) == 0;
    const bool is_folder = exists && S_ISDIR(status.st_mode);
    if (!is_folder && !wanted) return;
    if (exists && !seen_.emplace(status.st_dev, status.st_ino).second) return;
    if (is_folder) return add_folder(path);
    inputs_.push_back({path, false, ""});
  }

  void add_folder(const std::string& path) {
    DIR* folder = opendir(path.c_str());
    if (folder == nullptr) return inputs_.push_back({path, false, describe_error(errno)});
    std::vector<std::string> names;
    while (const dirent* entry = readdir(folder)) {
      if (entry->d_name[0] != '.') names.emplace_back(entry->d_name);
    }
    closedir(folder);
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
  std::set<std::pair<dev_t, ino_t>> seen_;  ///< Also what ends a loop of links.
  bool has_standard_input_ = false;
};

}  // namespace

Loaded Input::read(const FileSystem& files) const {
  if (!problem.empty()) return {nullptr, problem};
  return is_standard_input ? read_descriptor(STDIN_FILENO, path) : files.read(path);
}

std::vector<Input> find_inputs(const Options& options) {
  Search search(options);
  for (const std::string& path : options.operands) search.add_operand(path);
  std::vector<Input> inputs = search.take();
  if (inputs.empty()) complain("found no .cgt file");
  return inputs;
}

}  // namespace cgt::cli
