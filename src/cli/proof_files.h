#pragma once

#include <set>
#include <string>
#include <utility>

#include "base/source.h"
#include "workspace/report.h"

namespace cgt::cli {

/// Writes the solver's queries for each proved claim, as FOLDER/NAME-LINE-NUMBER.smt2.
class ProofFiles {
 public:
  explicit ProofFiles(std::string folder) : folder_(std::move(folder)) {}

  /// Throws SaveError.
  void write(const Source& source, const Report& report);

 private:
  std::string folder_;
  std::set<std::string> names_;  ///< Files of two folders may have one name.
};

}  // namespace cgt::cli
