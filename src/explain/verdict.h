#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "verdict/status.h"

namespace cgt {

/// A formula of a paper that was not judged.
struct PassedOver {
  Span span;
  std::string reason;
};

/// What came of one statement. It is all text, so it outlives the Engine.
struct Verdict {
  Status status = Status::pending;
  bool ranged = false;
  bool ran_out = false;  ///< Of time or memory, here or in a definition that it uses.
  std::uint64_t cases = 0;
  std::string value;
  std::vector<Diagnostic> diagnostics;
  std::vector<PassedOver> passed_over;  ///< Of a paper's formulas, where `cases` counts those that were checked.
};

}  // namespace cgt
