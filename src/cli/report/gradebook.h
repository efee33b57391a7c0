#pragma once

#include <string>
#include <vector>

#include "cli/options.h"
#include "workspace/grading/mark.h"
#include "workspace/grading/sheet.h"

namespace cgt::cli {

struct Graded {
  std::string file;
  std::vector<grading::Mark> marks;
};

/// A row for each submission, as text, CSV or JSON.
std::string gradebook(Format format, const grading::Sheet& sheet, const std::vector<Graded>& rows);

}  // namespace cgt::cli
