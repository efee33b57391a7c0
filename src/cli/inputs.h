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

/// The files that the operands name, each once. A folder gives its `.cgt` files at any depth (with `--math`, its
/// Markdown and LaTeX files too), sorted by name; hidden files and folders are left out.
std::vector<Input> find_inputs(const Options& options);

}  // namespace cgt::cli
