#pragma once

#include <string>
#include <vector>

#include "base/file_system.h"
#include "cli/options.h"

namespace cgt::cli {

/// One file to work on.
struct Input {
  std::string path;
  bool is_standard_input = false;
  std::string problem;  ///< Why it cannot be read, if the search for it has shown that already.

  Loaded read(const FileSystem& files) const;
};

struct Inputs {
  std::vector<Input> files;
  /// The documents in the folders that have cgt blocks, and were not asked for.
  std::vector<std::string> left_out;
};

/// The files that the operands name, each once. A folder gives its `.cgt` files at any depth, sorted by name, without
/// hidden files and folders. With `--documents` it also gives those Markdown and LaTeX files that have cgt blocks, and
/// with `--math` all of them.
Inputs find_inputs(const Options& options);

/// What to say when there is no file.
std::string no_file_found(const Options& options);

}  // namespace cgt::cli
