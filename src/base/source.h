#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/span.h"

namespace cgt {

/// What a column counts.
enum class Unit { byte, utf16, code_point };

/// Both count from 0.
struct LineColumn {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  bool operator==(const LineColumn&) const = default;
};

/// The text of one file: always valid UTF-8, without a byte order mark, and with the line ends that the file has.
class Source {
 public:
  /// Text from an editor or a command line. A byte that is not UTF-8 becomes U+FFFD.
  Source(std::string path, std::string text);

  /// The bytes of a file. If they are not text, or too many, the text is empty and `fault` says why.
  static Source from_bytes(std::string path, std::string bytes);
  static Source too_large(std::string path);

  const std::string& path() const { return path_; }
  const std::string& text() const { return text_; }
  std::string_view text(Span span) const { return std::string_view(text_).substr(span.begin, span.size()); }
  Encoding encoding() const { return encoding_; }
  const std::optional<Diagnostic>& fault() const { return fault_; }

  /// The first line's ending, or "\n".
  std::string_view line_end() const;
  std::uint32_t line_count() const { return static_cast<std::uint32_t>(line_starts_.size()); }
  std::uint32_t line_of(std::uint32_t offset) const;
  /// Without its ending.
  Span line(std::uint32_t index) const;

  LineColumn position(std::uint32_t offset, Unit unit) const;
  /// A place past the end of its line, or of the text, means that end.
  std::uint32_t offset(LineColumn position, Unit unit) const;

  /// The text after these edits. One that overlaps an earlier one is left out; "\n" in an edit becomes `line_end`.
  std::string edited(std::vector<Edit> edits) const;

 private:
  std::uint32_t units_before(std::uint32_t offset, Unit unit) const;

  /// What comes before a block of the text, so that a column on a very long line is quick to find.
  struct Milestone {
    std::uint32_t code_points = 0;
    std::uint32_t utf16 = 0;
  };

  std::string path_;
  std::string text_;
  Encoding encoding_ = Encoding::utf8;
  std::optional<Diagnostic> fault_;
  std::vector<std::uint32_t> line_starts_;
  std::vector<Milestone> milestones_;  ///< Empty if the text is ASCII.
};

}  // namespace cgt
