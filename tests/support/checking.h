#pragma once

// Checking source text from a test.

#include <string>
#include <vector>

#include "workspace/report.h"
#include "workspace/workspace.h"

namespace cgt::test {

/// One Workspace serves all the calls, so that its caches are put to the test too.
class Checker {
 public:
  explicit Checker(const Settings& settings = {}) : workspace(files, settings) {}

  Report check(const std::string& text, const std::string& path = "test.cgt");
  /// "3:false-claim" for each error and warning, with lines from 1.
  std::vector<std::string> problems(const std::string& text, const std::string& path = "test.cgt");
  /// What `cgt explain` prints for the last statement.
  std::string explain(const std::string& text, Style style = Style::ascii);

  FileSystem files;
  Workspace workspace;
};

}  // namespace cgt::test
