#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "workspace/report.h"

namespace cgt::cli {

/// What the closing line counts, for one file or several.
struct Tally {
  Tally() = default;
  explicit Tally(const Report& report);
  Tally& operator+=(const Tally& other);

  /// "11 claims hold, 1 is false".
  std::string describe(bool math) const;
  /// The same after "3 files: ", and a line end.
  std::string describe_total(bool math) const;

  Summary summary;
  std::uint64_t files = 0;
  std::uint64_t badly_argued = 0;  ///< The claims that failed without being false.
  std::uint64_t unchecked = 0;     ///< Those that Summary calls undecided, though neither time nor memory ran out.
  std::uint64_t other_errors = 0;  ///< Those that fail no claim.
  std::uint64_t warnings = 0;
};

/// "1 case", "2 cases".
std::string counted(std::uint64_t count, std::string_view noun);

/// A path, made fit to start a line: visible, and no command to a CI runner that reads the log.
std::string at_line_start(std::string_view path);

}  // namespace cgt::cli
