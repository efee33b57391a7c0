#pragma once

#include <string>
#include <vector>

#include "workspace/grading/mark.h"
#include "workspace/grading/sheet.h"

namespace cgt::cli {

struct Graded {
  std::string file;
  std::vector<grading::Mark> marks;
};

// Each has a row for each submission.
std::string gradebook_text(const grading::Sheet& sheet, const std::vector<Graded>& rows);
std::string gradebook_csv(const grading::Sheet& sheet, const std::vector<Graded>& rows);
std::string gradebook_json(const grading::Sheet& sheet, const std::vector<Graded>& rows);

}  // namespace cgt::cli
