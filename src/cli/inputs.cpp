#include "cli/inputs.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>
#include <utility>

#include "base/platform/files.h"
#include "base/platform/paths.h"
#include "base/platform/streams.h"
#include "base/system_error.h"
#include "syntax/embedded.h"
#include "syntax/parse.h"

namespace cgt::cli {
namespace {

bool is_cgt_name(std::string name) {
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return name.ends_with(".cgt");
}

/// Or what looks like one. A Typst file writes them as Markdown does.
bool has_blocks(const Source& source) {
  const Embedded found = file_type_of(source.path()) == FileType::tex ? scan_tex(source.text()) : scan_markdown(source);
  return !found.blocks.empty() || !found.faults.empty();
}

class Search {
 public:
  explicit Search(const Options& options) : options_(options) {}

  void add_operand(const std::string& path) {
    if (path != "-") {
      for (const std::string& named : platform::expand_wildcards(path)) add(named, true);
    } else if (!std::exchange(has_standard_input_, true)) {
      inputs_.push_back({options_.stdin_filename.empty() ? "<stdin>" : options_.stdin_filename, true, ""});
    }
  }

  Inputs take() {
    // A document may have been named as well.
    std::erase_if(left_out_, [&](const std::string& path) { return !is_new(path); });
    return {std::move(inputs_), std::move(left_out_)};
  }

 private:
  bool is_new(const std::string& path) {
    const std::optional<platform::FileId> id = platform::file_id(path);
    return !id || seen_.insert(*id).second;
  }

  void add(const std::string& path, bool is_named) {
    std::error_code error;
    const bool is_folder = std::filesystem::is_directory(path, error);
    if (!(is_folder || is_named || is_wanted(path)) || !is_new(path)) return;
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
    const bool needs_slash = std::filesystem::path(path).has_filename();
    const std::string prefix = path == "." || path == "./" ? "" : needs_slash ? path + "/" : path;
    for (const std::string& name : names) add(prefix + name, false);
  }

  bool is_wanted(const std::string& path) {
    const FileType type = file_type_of(path);
    if (type == FileType::cgt) return is_cgt_name(path);
    if (options_.settings.math && type != FileType::typst) return true;
    const Loaded loaded = FileSystem().read(path);
    // What cannot be read may have blocks.
    if (!loaded.source || loaded.source->fault()) return options_.documents;
    if (!has_blocks(*loaded.source)) return false;
    if (!options_.documents) left_out_.push_back(path);
    return options_.documents;
  }

  const Options& options_;
  std::vector<Input> inputs_;
  std::vector<std::string> left_out_;
  std::set<platform::FileId> seen_;  ///< Also what ends a loop of links.
  bool has_standard_input_ = false;
};

}  // namespace

Loaded Input::read(const FileSystem& files) const {
  if (!problem.empty()) return {nullptr, problem};
  return is_standard_input ? read_descriptor(platform::standard_input, path) : files.read(path);
}

Inputs find_inputs(const Options& options) {
  Search search(options);
  for (const std::string& path : options.operands) search.add_operand(path);
  return search.take();
}

std::string no_file_found(const Options& options) {
  return options.settings.math ? "found no .cgt file, and no Markdown or LaTeX file"
         : options.documents   ? "found no .cgt file, and no document with a cgt block"
                               : "found no .cgt file";
}

}  // namespace cgt::cli
