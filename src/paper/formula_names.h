#pragma once

#include <string>
#include <vector>

#include "base/budget.h"
#include "base/file_system.h"

namespace cgt {

struct FormulaName {
  std::string name;
  Span span;
  bool is_from_macro = false;  ///< Then the span is the macro's, and does not spell the name.
};

/// The names in the formulas of a Markdown or TeX file, whether or not those can be judged. None for a cgt file.
std::vector<FormulaName> names_in_formulas(const Source& paper, const FileSystem& files, Budget& budget);

}  // namespace cgt
