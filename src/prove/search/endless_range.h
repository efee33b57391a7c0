#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/domain.h"
#include "eval/interpreter.h"

namespace cgt::prove {

/// A variable that ranges over a domain.
struct Unknown {
  NodeId clause = no_node;
  NodeId declared = no_node;
  NodeId source = no_node;
  Domain domain = Domain::integers;
};

/// A value for each Unknown.
using Point = std::vector<Value>;

/// Clauses of which some are endless. Once its unknowns are given values, it is a finite range.
class EndlessRange {
 public:
  EndlessRange(const Document& document, std::vector<NodeId> clauses);

  const std::vector<NodeId>& clauses() const { return clauses_; }
  const std::vector<Unknown>& unknowns() const { return unknowns_; }

  /// As Interpreter::each_case, for some of its clauses, with the unknowns at this point.
  bool each_case(Interpreter& interpreter, Frame& frame, std::span<const NodeId> clauses, const Point& point,
                 FunctionRef<bool()> visit) const;

 private:
  std::vector<NodeId> clauses_;
  std::vector<Unknown> unknowns_;
};

/// Some points, which stand in for an endless range.
struct Sample {
  const EndlessRange* range = nullptr;
  std::vector<Point> points;
};

}  // namespace cgt::prove
