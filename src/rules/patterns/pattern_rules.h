#pragma once

#include "rules/boards/cuts.h"
#include "rules/patterns/splitter.h"
#include "rules/patterns/termination.h"
#include "rules/solver/rules.h"

namespace cgt::rules {

/// A user's rules, for the shared solver. They may be asked for a value only once play is known to end.
class PatternRules final : public Rules {
 public:
  PatternRules(CompiledPatterns patterns, Termination termination);

  std::vector<Word> encode(const Patch& board) const;

  void moves(State state, Player player, States& results) const override;
  void split(State state, States& parts) const override { splitter_.split(state, parts); }
  Estimate estimate(State state, States& scratch) const override;
  bool confine(Calculator& calc, State state, Walls& walls) const override;
  std::size_t known_weight(State part) const override;

 private:
  CompiledPatterns patterns_;
  PatternSplitter splitter_;
  std::optional<MoveAxes> move_axes_;
};

}  // namespace cgt::rules
