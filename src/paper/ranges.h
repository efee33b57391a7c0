#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "paper/link.h"

namespace cgt {

/// The `for`s that comments give to the formulas on their lines. The author has asked for these to be checked, so one
/// that checks nothing gets a warning.
class FormulaRanges {
 public:
  FormulaRanges(const Paper& paper, const std::vector<Span>& comments, std::vector<Diagnostic>& warnings);

  void move_to(Span formula);
  bool has_variable(const std::string& name) const;

  /// For a link of the formula at hand, which has a variable: that on the line of its sign, or else the nearest above.
  std::string_view text_for(Span sign) { return paper_.source.text(range_for(sign).span); }
  void mark_used(Span sign) { range_for(sign).is_settled = true; }
  /// Why some of the formula at hand was passed over.
  void note_obstacle(const std::string& obstacle);
  void report_unused();

 private:
  struct Range {
    Span span;
    std::uint32_t line = 0;
    bool is_read = false;
    bool is_settled = false;  ///< It was used, or reported.
    std::vector<std::string> variables = {};
    std::string obstacle = {};
  };

  void read(Range& range);
  Range& range_for(Span sign);

  const Paper& paper_;
  std::vector<Diagnostic>& warnings_;
  std::vector<Range> all_;
  std::span<Range> at_hand_;
};

}  // namespace cgt
