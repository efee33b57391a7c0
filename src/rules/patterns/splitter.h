#pragma once

#include <utility>
#include <vector>

#include "rules/patterns/compiled.h"
#include "rules/patterns/symmetries.h"
#include "rules/solver/states.h"

namespace cgt::rules {

/// Finds the independent parts of a board, for any rules.
///
/// It first finds every letter that each cell might ever hold, by playing each rule wherever all its letters might be,
/// and taking nothing away. No real move is played anywhere else. Then it joins the cells of each of those places. A
/// cell that is in none of them can never matter, and is dropped.
class PatternSplitter {
 public:
  explicit PatternSplitter(const CompiledPatterns& patterns);

  void split(State state, States& parts) const;

 private:
  template <typename Bits>
  class Work;

  /// From one cell of a rule to its next.
  struct Step {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    bool operator==(const Step&) const = default;
  };

  struct Rule {
    PlaneRule rule;
    std::vector<PlaneRule::Cell> puts;  ///< The cells in which it puts a letter that has a plane.
    std::vector<std::size_t> steps;     ///< For each cell but the last, an index in `steps_`.
    bool has_margin = false;            ///< Whether it needs more of the board than its cells span.
  };

  std::size_t planes_;
  std::vector<Rule> rules_;
  std::vector<Step> steps_;
  std::vector<RuleSymmetry> symmetries_;
};

}  // namespace cgt::rules
