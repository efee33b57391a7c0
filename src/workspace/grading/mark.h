#pragma once

#include <cstdint>
#include <string>

namespace cgt::grading {

enum class Result : std::uint8_t { right, wrong, missing, altered };

/// What came of one question in one submission.
struct Mark {
  Result result = Result::right;
  std::string reason = {};  ///< Plain text, which may quote the student.
  bool lacked_memory = false;
};

}  // namespace cgt::grading
