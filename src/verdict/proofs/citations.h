#pragma once

#include <map>
#include <span>

#include "verdict/proofs/instances.h"
#include "verdict/proofs/knowledge.h"

namespace cgt::proofs {

/// Brings in what the steps of one proof cite: cases of other theorems, and smaller cases of its own.
class Citations {
 public:
  Citations(Interpreter& interpreter, Reader& reader, Terms& terms, Place theorem)
      : interpreter_(interpreter), reader_(reader), terms_(terms), theorem_(theorem) {}

  /// Whether `goal` follows from what is known and what these reasons cite, in the case that is in `frame`.
  /// `suffices` is asked with more and more of that, the nearest to the goal first.
  bool show(const Knowledge& known, const Formula& goal, std::span<const NodeId> reasons, Frame& frame,
            FunctionRef<bool(Knowledge&)> suffices);

 private:
  std::vector<Value> candidates(Frame& frame);

  Interpreter& interpreter_;
  Reader& reader_;
  Terms& terms_;
  Place theorem_;
  std::map<const BoundStatement*, Instances> instances_;
};

}  // namespace cgt::proofs
